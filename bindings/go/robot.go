package nissy

// #include <nissy.h>
import "C"

// Robot is a mechanism, and where it starts. It has a Name or TOML, and is checked when it is used.
type Robot struct {
	Name  string // "flipper", "turntable", "two-grippers", "six-motors" or "five-motors".
	TOML  string // The text of a file that describes your own.
	State string // The state that it starts in. The default is its first.
	Pose  string // The cube's faces that start on top and in front. The default is "UF".
}

// Plan finds the robot's cheapest actions that make the moves.
func (r Robot) Plan(moves string) (Solution, error) {
	text, err := cString(moves)
	if err != nil {
		return Solution{}, err
	}
	var plan *C.nissy_solution
	if err := r.use(func(robot *C.nissy_robot, e *C.nissy_error) C.nissy_status {
		return C.nissy_robot_plan(&plan, robot, text, e)
	}); err != nil {
		return Solution{}, err
	}
	defer C.nissy_solution_free(plan)
	return copySolution(plan), nil
}

// use builds the robot for one call.
func (r Robot) use(call func(*C.nissy_robot, *C.nissy_error) C.nissy_status) error {
	if (r.Name == "") == (r.TOML == "") {
		return &Error{Cause: ErrArgument, Message: "a robot must have either a Name or TOML"}
	}
	var texts [4]*C.char
	for i, text := range [...]string{r.Name, r.TOML, r.State, r.Pose} {
		var err error
		if texts[i], err = cStringOrNil(text); err != nil {
			return err
		}
	}
	name, toml, state, pose := texts[0], texts[1], texts[2], texts[3]

	return try(func(e *C.nissy_error) (status C.nissy_status) {
		var robot *C.nissy_robot
		if name != nil {
			status = C.nissy_robot_built_in(&robot, name, e)
		} else {
			status = C.nissy_robot_from_toml(&robot, toml, e)
		}
		defer C.nissy_robot_free(robot)
		if status == C.NISSY_OK {
			status = C.nissy_robot_start(robot, state, pose, e)
		}
		if status == C.NISSY_OK {
			status = call(robot, e)
		}
		return status
	})
}
