//! Writers that share a folder, whether or not they see each other's locks.

use std::fs::{self, File};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use nissy_core::solver::step::Step;
use nissy_std::{Event, Store, TableName, Task};
use same_file::Handle;

/// A table that takes an instant to generate.
fn table() -> TableName {
    "eofb".parse::<Step>().unwrap().table().into()
}

fn listing(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_writer_that_another_overtakes_leaves_the_others_file_in_place() {
    for has_old_file in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let other = Store::at(folder.path());
        let path = other.path(table());
        if has_old_file {
            fs::write(&path, "old").unwrap();
        }
        let (published, first) = std::sync::mpsc::channel();
        let slow = Store::at(folder.path()).with_listener(move |event| {
            if matches!(event, Event::Started(Task::Generate, _)) {
                // To the other writer this is the same as a lock on another machine.
                fs::remove_file(other.path(table()).with_added_extension("lock")).unwrap();
                other.generate(table()).unwrap();
                published.send(Handle::from_path(other.path(table())).unwrap()).unwrap();
            }
        });
        slow.generate(table()).unwrap();
        assert_eq!(first.try_recv().unwrap(), Handle::from_path(&path).unwrap());
        slow.verify(table()).unwrap();
        assert_eq!(listing(folder.path()), ["step-eo.tbl", "step-eo.tbl.verified"]);
    }
}

#[test]
fn a_draft_whose_lock_may_not_show_is_kept_for_a_day() {
    let of_another_machine = "step-eo.tbl.0123456789abcdef.0123456789abcdef.draft";
    let without_a_lock = "step-eo.tbl.0123456789abcdef.draft";
    let of_the_first_release = "step-eo.tbl.partial";
    for name in [of_another_machine, without_a_lock, of_the_first_release] {
        let folder = tempfile::tempdir().unwrap();
        let (draft, notes) = (folder.path().join(name), folder.path().join("my.tbl.first.draft"));
        let age = |path: &Path, hours: u64| {
            let file = File::options().write(true).open(path).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_hours(hours)).unwrap();
            file
        };
        fs::write(&draft, "half a table").unwrap();
        fs::write(&notes, "no draft").unwrap();
        age(&notes, 1000);

        age(&draft, 23);
        Store::at(folder.path()).generate(table()).unwrap();
        assert_eq!(fs::read(&draft).unwrap(), b"half a table");

        let held = age(&draft, 25);
        held.lock().unwrap();
        Store::at(folder.path());
        assert!(draft.exists(), "{name} is locked");

        drop(held);
        Store::at(folder.path());
        assert!(!draft.exists() && notes.exists(), "{name}");
    }
}

#[test]
fn a_damaged_file_is_read_once_before_it_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let mut bytes = Store::at(folder.path().join("sound")).load(table()).unwrap().to_vec();
    bytes[700] ^= 1;
    let readings = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&readings);
    let store = Store::at(folder.path()).with_listener(move |event| {
        counter.fetch_add(matches!(event, Event::Started(Task::Verify, _)).into(), Relaxed);
    });
    fs::write(store.path(table()), bytes).unwrap();
    store.generate(table()).unwrap();
    assert_eq!(readings.load(Relaxed), 1);
    store.verify(table()).unwrap();
}
