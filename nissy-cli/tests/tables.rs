//! Tables never lie and are never lost.

mod common;

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use common::{Run, Running};
use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64;

/// A table that takes an instant to generate, and a command that needs it.
const TABLE: &str = "step-eo";
const SOLVE: &[&str] = &["solve", "-s", "eofb", "R F"];

/// A table folder and a cache folder of a test's own.
struct Folder(TempDir);

impl Folder {
    fn empty() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir(folder.tables()).unwrap();
        folder
    }

    fn with_table() -> Self {
        let folder = Self::empty();
        folder.run(&["tables", "gen", TABLE]).ok();
        folder
    }

    fn tables(&self) -> PathBuf {
        self.0.path().join("tables")
    }

    fn file(&self, table: &str) -> PathBuf {
        self.tables().join(format!("{table}.tbl"))
    }

    fn listing(&self) -> Vec<String> {
        let entries = fs::read_dir(self.tables()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = common::nissy(args);
        command.env("NISSY_TABLES", self.tables());
        command.env("XDG_CACHE_HOME", self.0.path().join("cache"));
        command
    }

    fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args), b"")
    }

    fn row(&self) -> serde_json::Value {
        let rows = self.run(&["tables", "list", "--json"]).ok();
        let mut rows = rows.lines().map(|row| row.parse::<serde_json::Value>().unwrap());
        rows.find(|row| row["table"] == TABLE).unwrap()
    }

    fn state(&self) -> String {
        self.row()["state"].as_str().unwrap().to_owned()
    }

    /// Changes the table in place. On Unix, where a change shows in other ways too, it sets the time
    /// of modification back.
    fn tamper(&self, change: impl FnOnce(&mut Vec<u8>)) {
        let path = self.file(TABLE);
        let modified = fs::metadata(&path).unwrap().modified().unwrap();
        let mut bytes = fs::read(&path).unwrap();
        change(&mut bytes);
        fs::write(&path, bytes).unwrap();
        let modified = if cfg!(unix) { modified } else { modified + Duration::from_secs(2) };
        File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
    }
}

#[test]
fn a_table_is_generated_listed_verified_and_removed() {
    let folder = Folder::empty();
    assert_eq!(folder.state(), "absent");
    assert!(folder.run(SOLVE).stderr.contains("generating"));
    assert_eq!(folder.state(), "verified");
    let again = folder.run(SOLVE);
    assert_eq!((&*again.stdout, &*again.stderr), ("F\n", ""));

    let path = folder.file(TABLE).display().to_string();
    assert_eq!(folder.run(&["tables", "path", "eorl"]).ok().trim(), path);
    assert_eq!(folder.run(&["tables", "verify"]).ok(), format!("{path}: ok\n"));
    folder.run(&["tables", "rm", "eo"]).ok();
    assert_eq!(folder.listing(), [""; 0]);
    folder.run(&["tables", "rm", "eo"]).fails(5, &path);
    folder.run(&["tables", "verify", "eo"]).fails(5, "nissy tables gen");
}

#[test]
fn the_flag_outranks_the_variable_which_outranks_the_cache() {
    let folder = Folder::empty();
    assert_eq!(folder.run(&["--tables", "here", "tables", "path"]).ok(), "here\n");
    assert_eq!(folder.run(&["tables", "path"]).ok().trim(), folder.tables().to_str().unwrap());
    let unset = Run::of(folder.command(&["tables", "path"]).env_remove("NISSY_TABLES"), b"");
    assert!(unset.ok().trim().ends_with("nissy"));
}

#[test]
fn an_unsound_file_is_never_used_nor_replaced_unasked() {
    fn miscount(bytes: &mut [u8]) {
        bytes[80] += 1;
        let checksum = xxh3_64(&bytes[..248]);
        bytes[248..256].copy_from_slice(&checksum.to_le_bytes());
    }
    type Damage = fn(&mut Vec<u8>);
    let damages: [(Damage, &str); 9] = [
        (|bytes| bytes.clear(), "not a nissy table"),
        (|bytes| *bytes = b"my notes".to_vec(), "not a nissy table"),
        (|bytes| bytes.truncate(100), "100 bytes instead of"),
        (|bytes| bytes.truncate(1000), "1000 bytes instead of"),
        (|bytes| bytes.push(0), "bytes instead of"),
        (|bytes| bytes[8] = 2, "format 2"),
        (|bytes| bytes[60] ^= 1, "header is damaged"),
        (|bytes| bytes[700] ^= 1, "checksum"),
        (|bytes| miscount(bytes), "value counts"),
    ];
    let folder = Folder::with_table();
    let (path, sound) = (folder.file(TABLE), fs::read(folder.file(TABLE)).unwrap());
    for (damage, mention) in damages {
        // Some file systems count time in ticks of several milliseconds.
        std::thread::sleep(Duration::from_millis(20));
        folder.tamper(damage);
        let damaged = fs::read(&path).unwrap();
        let refusal = folder.run(SOLVE).fails(5, mention).fails(5, path.to_str().unwrap());
        assert_eq!(refusal.fails(5, &format!("nissy tables gen {TABLE}")).stdout, "");
        folder.run(&["tables", "verify"]).fails(5, mention);
        assert_eq!(fs::read(&path).unwrap(), damaged);
        folder.run(&["tables", "gen", TABLE]).ok();
        assert_eq!(fs::read(&path).unwrap(), sound);
    }
}

#[test]
fn a_table_under_another_name_is_refused() {
    let folder = Folder::with_table();
    fs::copy(folder.file(TABLE), folder.file("h48h0")).unwrap();
    folder.run(&["solve", "-s", "h48h0", "R"]).fails(5, "different table");
    let batch = Run::of(&mut folder.command(&["solve"]), b"R\nR U F D L B R2 U2 F2 D2\nU\n");
    assert!(batch.fails(5, "different table").stdout.starts_with("R'\n// "));
}

#[test]
fn a_changed_file_is_verified_once() {
    let folder = Folder::with_table();
    let copy = folder.0.path().join("copy");
    fs::copy(folder.file(TABLE), &copy).unwrap();
    fs::rename(copy, folder.file(TABLE)).unwrap();
    if cfg!(windows) {
        // There a copy can keep every time of the file that it replaces.
        folder.tamper(|_| ());
    }
    assert_eq!(folder.state(), "unverified");
    assert!(folder.run(SOLVE).stderr.contains("verifying"));
    assert_eq!(folder.run(SOLVE).stderr, "");
}

#[test]
fn the_list_gives_the_cause_and_the_cure_of_a_file_that_cannot_be_used() {
    let folder = Folder::with_table();
    let expect = |state: &str, cause: &str, cure: &str| {
        let list = folder.run(&["tables", "list"]).fails(0, cause).fails(0, cure);
        let line = list.stdout.lines().find(|line| line.starts_with(TABLE)).unwrap();
        assert!(line.contains(state) && !line.contains(cure), "{line}");
        let row = folder.row();
        let field = |name: &str| row[name].as_str().unwrap();
        assert!(field("error").contains(cause) && field("cure").contains(cure), "{row}");
        assert_eq!(field("state"), state);
    };
    assert_eq!(folder.run(&["tables", "list"]).stderr, "");
    folder.tamper(|bytes| bytes[700] ^= 1);
    folder.run(&["tables", "verify"]).fails(5, "checksum");
    expect("unverified", "failed their last verification", "nissy tables gen step-eo");
    folder.tamper(|bytes| bytes.truncate(1000));
    expect("unusable", "1000 bytes instead of", "nissy tables gen step-eo");
    fs::remove_file(folder.file(TABLE)).unwrap();
    fs::create_dir(folder.file(TABLE)).unwrap();
    expect("unusable", "not a regular file", "remove it");
}

#[test]
fn two_processes_generate_a_table_once() {
    // The first release locks its draft, and may share the folder.
    for extension in ["lock", "partial"] {
        let folder = Folder::empty();
        let lock = File::create(folder.file(TABLE).with_added_extension(extension)).unwrap();
        lock.lock().unwrap();
        let mut both = [(); 2].map(|()| Running::start(&mut folder.command(SOLVE)));
        both.iter_mut().for_each(|process| process.wait_for("waiting"));
        let _ = fs::remove_file(folder.file(TABLE).with_added_extension("partial"));
        // Wine reports an error even though it unlocks.
        let _ = lock.unlock();
        drop(lock);
        let runs = both.map(Running::finish);
        assert_eq!(runs.iter().filter(|run| run.stderr.contains("generating")).count(), 1);
        assert_eq!(runs.map(Run::ok), ["F\n"; 2]);
        assert_eq!(folder.listing(), [format!("{TABLE}.tbl"), format!("{TABLE}.tbl.verified")]);
    }
}

#[test]
#[cfg(unix)]
fn a_mapped_table_can_be_removed_and_replaced() {
    let folder = Folder::with_table();
    let mut solver = Running::start(&mut folder.command(&SOLVE[..3]));
    assert_eq!(solver.ask("R F"), "F");
    folder.run(&["tables", "rm", TABLE]).ok();
    assert_eq!(solver.ask("U B"), "B");
    folder.run(&["tables", "gen", TABLE]).ok();
    assert_eq!(solver.ask("F R"), "R' F");
    solver.finish().ok();
}

#[test]
fn nothing_is_generated_for_a_search_that_cannot_begin() {
    let folder = Folder::empty();
    let twisted = "IBCDEFGH=ABCDEFGHIJKL=A";
    folder.run(&["solve", "-s", "h48h0", twisted]).fails(3, "twisted");
    folder.run(&["solve", "-s", "h48h0", "R", "--target", twisted]).fails(3, "target");
    folder.run(&["solve", "-s", "h48h0", "R", "--niss", "all"]).fails(2, "--niss");
    assert_eq!(folder.run(&["solve", "R U F D L B R2 U2"]).ok(), "U2 R2 B' L' D' F' U' R'\n");
    assert_eq!(folder.listing(), [""; 0]);
}

#[cfg(target_os = "linux")]
mod mishaps {
    use super::*;
    use common::wrapped;

    /// A folder whose `h48h0` is worth keeping, though it is no table.
    fn with_old_file() -> Folder {
        let folder = Folder::empty();
        fs::write(folder.file("h48h0"), "old").unwrap();
        folder
    }

    #[track_caller]
    fn assert_as_it_was(folder: &Folder) {
        assert_eq!(folder.listing(), ["h48h0.tbl"]);
        assert_eq!(fs::read(folder.file("h48h0")).unwrap(), b"old");
    }

    /// Runs `args` after the shell commands `setup`, which may mount things that only it sees.
    /// `None` if the system allows no such namespace.
    fn confined(folder: &Folder, setup: &str, args: &[&str]) -> Option<Run> {
        const UNSHARE: [&str; 3] = ["unshare", "--map-root-user", "--mount"];
        let probe = Command::new(UNSHARE[0]).args(&UNSHARE[1..]).arg("true").output();
        if !probe.is_ok_and(|probe| probe.status.success()) {
            eprintln!("skipped: this system has no user namespaces");
            return None;
        }
        let script = format!("set -e; {setup}; exec \"$@\"");
        let wrapper = [&UNSHARE[..], &["sh", "-c", &script, "sh"]].concat();
        Some(Run::of(&mut wrapped(&wrapper, &folder.command(args)), b""))
    }

    const READ_ONLY: &str = r#"mount --bind -o ro "$NISSY_TABLES" "$NISSY_TABLES""#;

    /// Shows the control group of a container with that many bytes of memory.
    fn memory_limit(bytes: u64) -> String {
        format!(
            "mount -t tmpfs none /sys/fs/cgroup; cd /sys/fs/cgroup; echo {bytes} > memory.max; \
             echo 0 > memory.current; echo anon 0 > memory.stat"
        )
    }

    #[test]
    fn a_kill_or_ctrl_c_leaves_the_old_file_and_litter_that_the_next_run_clears() {
        for signal in ["KILL", "INT"] {
            let folder = with_old_file();
            // On one thread it takes seconds, however many processors there are.
            let command = folder.command(&["tables", "gen", "h48h0", "-t", "1"]);
            let mut generator = Running::start(&mut common::interruptible(&command));
            generator.wait_for("generating");
            generator.signal("STOP");
            folder.run(&["solve", "R"]).ok();
            assert_eq!(folder.listing().len(), 3, "a live process keeps its draft and its lock");
            generator.signal(signal);
            generator.signal("CONT");
            assert_eq!(generator.finish().code, None);
            folder.run(&["solve", "R"]).ok();
            assert_as_it_was(&folder);
        }
    }

    #[test]
    fn a_write_that_fails_midway_leaves_the_old_file_and_no_litter() {
        let folder = Folder::empty();
        fs::write(folder.file("twophase-tiny-htm"), "old").unwrap();
        let limited = ["sh", "-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh"];
        let command = folder.command(&["tables", "gen", "twophase-tiny"]);
        Run::of(&mut wrapped(&limited, &command), b"").fails(5, "cannot write");
        assert_eq!(folder.listing(), ["twophase-tiny-htm.tbl"]);
        assert_eq!(fs::read(folder.file("twophase-tiny-htm")).unwrap(), b"old");
    }

    #[test]
    fn a_table_too_large_for_the_disk_is_refused_with_both_sizes() {
        let small_disk = r#"mount -t tmpfs -o size=1m none "$NISSY_TABLES""#;
        let Some(run) = confined(&Folder::empty(), small_disk, &["tables", "gen", "h48h3"]) else {
            return;
        };
        assert!(
            !run.fails(5, "h48h3 needs 2").fails(5, "1.0 MB free").stderr.contains("generating")
        );
    }

    #[test]
    fn a_read_only_folder_is_left_alone_and_small_tables_do_without_it() {
        let folder = with_old_file();
        let Some(run) = confined(&folder, READ_ONLY, &["tables", "gen", "h48h0"]) else { return };
        run.fails(5, "Read-only").fails(5, "--tables");
        assert_eq!(confined(&folder, READ_ONLY, SOLVE).unwrap().fails(0, "warning").stdout, "F\n");
        assert_as_it_was(&folder);
    }

    #[test]
    fn a_table_in_a_read_only_folder_is_verified_once() {
        let folder = Folder::with_table();
        fs::remove_file(folder.file(TABLE).with_added_extension("verified")).unwrap();
        let Some(first) = confined(&folder, READ_ONLY, SOLVE) else { return };
        first.fails(0, "verifying");
        assert_eq!(confined(&folder, READ_ONLY, SOLVE).unwrap().stderr, "");
        assert_eq!(folder.listing(), [format!("{TABLE}.tbl")]);
    }

    #[test]
    fn damage_that_only_verify_can_find_is_remembered_for_a_read_only_folder() {
        // The disk's own damage changes no time, as if the record had been made after it.
        let folder = Folder::with_table();
        let record = folder.file(TABLE).with_added_extension("verified");
        folder.tamper(|bytes| bytes[700] ^= 1);
        folder.run(&["tables", "verify"]).fails(5, "checksum");
        fs::write(&record, fs::read_to_string(&record).unwrap().replace("unsound ", "")).unwrap();
        assert_eq!(folder.state(), "verified");

        let Some(verify) = confined(&folder, READ_ONLY, &["tables", "verify"]) else { return };
        verify.fails(5, "checksum");
        confined(&folder, READ_ONLY, SOLVE).unwrap().fails(5, "checksum");
    }

    #[test]
    fn a_link_in_the_place_of_a_lock_is_not_followed() {
        let folder = Folder::empty();
        let lock = folder.file(TABLE).with_added_extension("lock");
        std::os::unix::fs::symlink(folder.file("elsewhere"), &lock).unwrap();
        folder.run(&["tables", "gen", TABLE]).ok();
        assert!(!folder.file("elsewhere").exists());
    }

    #[test]
    #[cfg(target_env = "gnu")]
    fn a_file_system_without_locks_or_flushes_serves_and_one_that_loses_data_does_not() {
        let library = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("refuse.so");
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/common/refuse.c");
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-fPIC", source, "-o"]).arg(&library);
        assert!(compiler.status().unwrap().success());
        let (io_error, invalid, no_locks) = ("5", "22", "37");
        let generate = |refused, error| {
            let folder = Folder::empty();
            let mut command = folder.command(&["tables", "gen", TABLE]);
            (Run::of(command.env("LD_PRELOAD", &library).env(refused, error), b""), folder)
        };
        for (refused, error) in [("REFUSE_LOCK", no_locks), ("REFUSE_FLUSH", invalid)] {
            let (run, folder) = generate(refused, error);
            run.ok();
            assert_eq!((folder.state(), folder.listing().len()), ("verified".into(), 2));
        }
        let (run, folder) = generate("REFUSE_FLUSH", io_error);
        run.fails(5, "Input/output error");
        assert_eq!(folder.listing(), [""; 0]);
    }

    #[test]
    fn ulimit_counts_as_it_applies_to_maps() {
        let folder = Folder::empty();
        let limited = |limit: &str, args: &[&str]| {
            let script = format!("ulimit {limit}; exec \"$@\"");
            let command = folder.command(&[args, &["-t", "1"]].concat());
            Run::of(&mut wrapped(&["sh", "-c", &script, "sh"], &command), b"")
        };
        let choice =
            |limit| PathBuf::from(limited(limit, &["tables", "path", "optimal"]).ok().trim());
        assert_eq!(choice("-v 220000"), folder.file("h48h2"));
        limited("-v 220000", &["tables", "gen", "h48h3"]).fails(5, "249.5 MB of address space");
        limited("-d 220000", &["tables", "gen", "h48h6"]).fails(5, "`ulimit -d` to be generated");
        for table in ["h48h2", "h48h4"] {
            fs::write(folder.file(table), "").unwrap();
        }
        assert_eq!(choice("-v 220000"), folder.file("h48h2"));
        assert_eq!(choice("-d 220000"), folder.file("h48h4"));
    }

    #[test]
    fn a_soft_limit_counts_and_so_does_the_memory_of_a_generator() {
        let folder = Folder::empty();
        let soft = memory_limit(400_000_000).replace("memory.max", "memory.high");
        let Some(run) = confined(&folder, &soft, &["tables", "gen", "h48h7"]) else { return };
        run.fails(5, "400.0 MB");
        let run = confined(&folder, &memory_limit(50_000_000), &["tables", "gen", "h48h0"]);
        run.unwrap().fails(5, "of memory to be generated, and there is 50.0 MB");
    }

    #[test]
    fn a_containers_memory_limit_counts() {
        let folder = Folder::empty();
        let choice = |limit| {
            let run =
                confined(&folder, &memory_limit(limit), &["tables", "path", "optimal", "-t1"])?;
            Some(PathBuf::from(run.ok().trim()))
        };
        let Some(unasked) = choice(1_000_000_000) else { return };
        assert_eq!(unasked, folder.file("h48h3"));
        assert_eq!(choice(100_000_000).unwrap(), folder.file("h48h1"));
        // That table would still fit, but its generator would not.
        assert_eq!(choice(80_000_000).unwrap(), folder.file("h48h0"));
        for table in ["h48h0", "h48h2", "h48h4"] {
            fs::write(folder.file(table), "").unwrap();
        }
        assert_eq!(choice(1_000_000_000).unwrap(), folder.file("h48h4"));
        assert_eq!(choice(400_000_000).unwrap(), folder.file("h48h2"));
        let refusal = confined(&folder, &memory_limit(400_000_000), &["tables", "gen", "h48h7"]);
        refusal.unwrap().fails(5, "h48h7 needs 4.").fails(5, "400.0 MB");
    }

    #[test]
    fn optimal_names_a_larger_table_before_it_generates_its_first() {
        let folder = Folder::empty();
        let setup = format!("{}; {READ_ONLY}", memory_limit(1_300_000_000));
        let cube = "R U F D L B R2 U2 F2 D2 L2 B2 R' U'";
        let Some(run) = confined(&folder, &setup, &["solve", cube]) else { return };
        run.fails(5, "`nissy tables gen h48h4`").fails(5, "h48h3.tbl");
    }
}
