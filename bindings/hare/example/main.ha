use fmt;
use nissy;

export fn main() void = {
	let store = nissy::open()!;
	defer nissy::close(&store);

	const options = nissy::options { metric = nissy::metric::QTM, ... };
	let answer = nissy::solve(&store, "R U2 F", options)!;
	defer nissy::answer_finish(&answer);
	const best = answer.solutions[0];
	fmt::printfln("{} ({})", best.moves, best.length)!;

	const options = nissy::options { moves = "R U", ... };
	const err = nissy::solve(&store, "F", options) as nissy::error;
	if (err.cause == nissy::cause::UNREACHABLE) {
		fmt::println("R and U cannot solve F")!;
	};
};
