// Runs bindings/cases.tsv through the public interface. It imports nothing, so browsers run it too.

export function parseCases(text) {
  const lines = text.split("\n").filter((line) => line !== "" && !line.startsWith("#"));
  return lines.map((line) => {
    const [operation, input, options, expected] = line.split("\t");
    const pairs = options === "" ? [] : options.split(";").map((pair) => pair.split("="));
    return { operation, input, options: Object.fromEntries(pairs), expected };
  });
}

/** The file's options, with the names and the types that the package gives them. */
function typed(options) {
  const entries = Object.entries(options).map(([key, text]) => {
    const name = key.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    if (key === "timeout") return [name, 1000 * Number(text)];
    if (text === "true" || text === "false") return [name, text === "true"];
    return [name, key !== "goal" && /^\d+$/.test(text) ? Number(text) : text];
  });
  return Object.fromEntries(entries);
}

const operations = {
  async solve(nissy, { input, options, expected }) {
    const { status, solutions } = await nissy.solve(input, typed(options));
    if (status === "solved" && expected.startsWith("length:")) {
      return `length:${solutions[0].length}`;
    }
    const all = solutions.map(({ moves }) => moves).sort();
    return `${status}:${all.join("|")}`;
  },
  convert: (nissy, { input, options }) => nissy.Cube.parse(input).toString(options.to),
  check(nissy, { input }) {
    const { status } = nissy.check(input);
    return { unsolvable: "error:unsolvable", invalid: "error:stickers" }[status] ?? status;
  },
  invert: (nissy, { input }) => nissy.Sequence.parse(input).inverse().toString(),
  scan: (nissy, { input }) => nissy.scan(input.split(" ").map(Number)).cube.toString(),
  plan(nissy, { input, options }) {
    const { cost, moves } = nissy.plan(input, options.robot);
    return `${cost}:${moves}`;
  },
};

/** What `row` gives, written as its column `expected` is. */
export async function runCase(nissy, row) {
  if (!Object.hasOwn(operations, row.operation)) {
    throw new Error(`unknown operation: ${row.operation}`);
  }
  try {
    return await operations[row.operation](nissy, row);
  } catch (error) {
    if (error instanceof nissy.NissyError) return `error:${error.code}`;
    throw error;
  }
}
