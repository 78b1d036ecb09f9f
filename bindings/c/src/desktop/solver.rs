//! A solver and its settings.

use std::ffi::{CString, c_char};
use std::ptr;
use std::sync::Mutex;

use nissy_core::catalogue::{Key, Request};
use nissy_core::solver::Options;
use nissy_core::{Cause, Length, schedule};
use nissy_std::robot::Robot;
use nissy_std::{Control, Event, Store};

use super::handle::{Handle, Made};
use super::robot::SharedRobot;
use super::{Context, lock};
use crate::error::{Failure, Report, Result, Status};
use crate::names::numbered;
use crate::opaque::Tagged;
use crate::pointer::{In, Out, Text};

/// `nissy_progress`.
#[repr(C)]
pub struct Progress {
    pub table: *const c_char,
    pub done: u64,
    pub total: u64,
    pub cube: u64,
    pub depth: u32,
}

type OnProgress = extern "C" fn(Context, &Progress);

pub struct Solver(Mutex<Settings>);

impl Tagged for Solver {
    const TAG: u32 = u32::from_le_bytes(*b"nSol");
    const NAME: &str = "solver";
}

struct Settings {
    /// It holds the progress callback too.
    store: Store,
    request: Request,
    robot: Option<Robot>,
    #[cfg(feature = "gpu")]
    gpu: Option<nissy_std::gpu::Gpu>,
    /// What those make. It keeps its tables and workspaces from call to call.
    made: Option<nissy_std::Solver>,
}

/// A solver as it was set when a call began.
pub struct Job {
    pub solver: nissy_std::Solver,
    pub request: Request,
    pub options: Options,
    /// The names of the robot's states.
    pub states: Vec<String>,
}

impl Settings {
    fn make(&self) -> Result<nissy_std::Solver> {
        let solver = self.store.solver_for(&self.request)?;
        #[cfg(feature = "gpu")]
        let solver = self.gpu.iter().cloned().fold(solver, nissy_std::Solver::with_gpu);
        Ok(self.robot.iter().cloned().fold(solver, nissy_std::Solver::with_robot))
    }
}

impl Job {
    pub fn new(solver: In<Handle<Solver>>, control: In<Handle<Control>>) -> Result<Self> {
        let mut settings = lock(&Handle::get(solver)?.0);
        let made = settings.made.clone().map_or_else(|| settings.make(), Ok)?;
        settings.made = Some(made.clone());
        Ok(Self {
            solver: made.with_control(Handle::optional(control)?.cloned().unwrap_or_default()),
            request: settings.request.clone(),
            options: settings.request.options(),
            states: settings.robot.as_ref().map_or(&[][..], Robot::states).to_vec(),
        })
    }
}

fn change(
    solver: In<Handle<Solver>>,
    error: Report,
    change: impl FnOnce(&mut Settings) -> Result,
) -> Status {
    error.call(|_| {
        let mut settings = lock(&Handle::get(solver)?.0);
        change(&mut settings)?;
        settings.made = None;
        Ok(())
    })
}

fn key(option: i32) -> Result<Key> {
    let unknown = || Failure::Other(Cause::BadOption, format!("there is no option {option}"));
    numbered(Key::ALL, option).copied().ok_or_else(unknown)
}

#[unsafe(no_mangle)]
extern "C" fn nissy_solver_new(
    solver: Out<Made<Handle<Solver>>>,
    store: In<Handle<Store>>,
    name: Text,
    error: Report,
) -> Status {
    Handle::create(solver, error, |_| {
        let (store, mut request) = (Handle::get(store)?.clone(), Request::new());
        if let Some(name) = name.optional("name")? {
            request.set(Key::Solver, name)?;
        }
        Ok(Solver(Mutex::new(Settings {
            store,
            request,
            robot: None,
            #[cfg(feature = "gpu")]
            gpu: None,
            made: None,
        })))
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_solver_free(solver: In<Handle<Solver>>) {
    Handle::free(solver);
}

#[unsafe(no_mangle)]
extern "C" fn nissy_solver_set(
    solver: In<Handle<Solver>>,
    option: i32,
    value: Text,
    error: Report,
) -> Status {
    change(solver, error, |settings| Ok(settings.request.set(key(option)?, value.get("value")?)?))
}

#[unsafe(no_mangle)]
extern "C" fn nissy_solver_set_number(
    solver: In<Handle<Solver>>,
    option: i32,
    value: f64,
    error: Report,
) -> Status {
    change(solver, error, |settings| {
        let key = key(option)?;
        let text = match (key, value) {
            (Key::Variants | Key::Auf, 0.0 | 1.0) => (value == 1.0).to_string(),
            _ => value.to_string(),
        };
        Ok(settings.request.set(key, &text)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_solver_set_robot(
    solver: In<Handle<Solver>>,
    robot: In<Handle<SharedRobot>>,
    error: Report,
) -> Status {
    change(solver, error, |settings| {
        settings.robot = Handle::optional(robot)?.map(SharedRobot::get);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_solver_set_gpu(
    solver: In<Handle<Solver>>,
    use_gpu: bool,
    error: Report,
) -> Status {
    change(solver, error, |settings| settings.set_gpu(use_gpu))
}

impl Settings {
    #[cfg(feature = "gpu")]
    fn set_gpu(&mut self, use_gpu: bool) -> Result {
        self.gpu = use_gpu.then(nissy_std::gpu::Gpu::open).transpose()?;
        Ok(())
    }

    #[cfg(not(feature = "gpu"))]
    fn set_gpu(&mut self, use_gpu: bool) -> Result {
        let why = "this library was built without the feature `gpu`";
        if use_gpu { Err(Failure::Other(Cause::Gpu, why.into())) } else { Ok(()) }
    }
}

#[unsafe(no_mangle)]
extern "C" fn nissy_solver_set_progress(
    solver: In<Handle<Solver>>,
    callback: Option<OnProgress>,
    context: Context,
    error: Report,
) -> Status {
    change(solver, error, |settings| {
        let turn = callback.map(|callback| Mutex::new((callback, context)));
        settings.store = settings.store.clone().with_listener(move |event| {
            if let Some(turn) = &turn {
                let (callback, context) = &*lock(turn);
                tell(event, |progress| callback(*context, progress));
            }
        });
        Ok(())
    })
}

fn tell(event: Event<'_>, callback: impl FnOnce(&Progress)) {
    let (table, progress, cube, depth) = match event {
        Event::Started(_, table) => (Some(table), schedule::Progress::default(), 0, Length::new(0)),
        Event::Advanced(table, progress) => (Some(table), progress, 0, Length::new(0)),
        Event::Searching { cube, depth, progress, .. } => (None, progress, cube, depth),
        _ => return,
    };
    let name = table.and_then(|table| CString::new(table.to_string()).ok());
    let table = name.as_ref().map_or(ptr::null(), |name| name.as_ptr());
    let (done, total) = (progress.done(), progress.total());
    callback(&Progress { table, done, total, cube, depth: depth.get().into() });
}

#[unsafe(no_mangle)]
extern "C" fn nissy_solver_prepare(
    solver: In<Handle<Solver>>,
    control: In<Handle<Control>>,
    error: Report,
) -> Status {
    error.call(|_| {
        let job = Job::new(solver, control)?;
        Ok(job.solver.prepare(&job.options)?)
    })
}
