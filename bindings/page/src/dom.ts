// Small helpers for the DOM. Text only ever enters the page as text nodes.

/** The element of index.html that matches `selector`. */
export function find<T extends Element>(selector: string, type: new () => T): T {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/** A new element with these attributes and children. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

export function createSvg(
  tag: keyof SVGElementTagNameMap,
  attributes: Readonly<Record<string, string>>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

function setAttributes(element: Element, attributes: Readonly<Record<string, string>>): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

export function button(onClick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  const element = create("button", { type: "button" }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

export function onClick(selector: string, listener: () => void): void {
  find(selector, HTMLButtonElement).addEventListener("click", listener);
}

/** Leaves the same text alone, which a live region would otherwise read out again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Tells a screen reader, and shows nothing. */
export function announce(text: string): void {
  setText(find("#announcer", HTMLElement), text);
}
