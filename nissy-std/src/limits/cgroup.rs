//! The memory limits of Linux's control groups, which containers, systemd and job schedulers set.
//!
//! A group is a folder, and is bound by the limits of all the folders above it. Slurm limits a job,
//! and runs its tasks some levels down, in groups that may have no files about memory at all.
//! `sysinfo` gives up on such a group, and never reads `memory.high`.

use std::fs;
use std::path::{Path, PathBuf};

/// Version 2 kills past the first, and takes back pages past the second. The third is version 1's.
const LIMIT_FILES: [&str; 3] = ["memory.max", "memory.high", "memory.limit_in_bytes"];

/// What a group uses, and the fields of `memory.stat` for the part of that which is cached files: in
/// version 2, and in version 1.
const USAGE: [(&str, [&str; 2]); 2] = [
    ("memory.current", ["active_file", "inactive_file"]),
    ("memory.usage_in_bytes", ["total_active_file", "total_inactive_file"]),
];

/// The least limit on this process's groups and their parents, in bytes.
pub(super) fn limit() -> Option<u64> {
    least_limit(own_folders()?)
}

/// The least that any of them has left under its limit, if it drops its cached files.
pub(super) fn free() -> Option<u64> {
    own_folders()?.filter_map(free_in).min()
}

fn own_folders() -> Option<impl Iterator<Item = PathBuf>> {
    let read = |path| fs::read(path).map(|text| String::from_utf8_lossy(&text).into_owned());
    let groups = read("/proc/self/cgroup").ok().filter(|_| cfg!(target_os = "linux"))?;
    let mounts = read("/proc/self/mountinfo").unwrap_or_default();
    // A container shows its own limit here, even if its group goes by a name from outside.
    let usual = ["/sys/fs/cgroup", "/sys/fs/cgroup/memory"].map(PathBuf::from);
    Some(folders(&groups, &mounts).into_iter().chain(usual))
}

fn number_in(file: PathBuf) -> Option<u64> {
    fs::read_to_string(file).ok()?.trim().parse().ok()
}

fn least_limit(folders: impl Iterator<Item = PathBuf>) -> Option<u64> {
    let files = folders.flat_map(|folder| LIMIT_FILES.map(|name| folder.join(name)));
    // A file that says `max` sets no limit.
    files.filter_map(number_in).min()
}

/// A group that has a limit and does not tell its usage is taken to be full.
fn free_in(folder: PathBuf) -> Option<u64> {
    let limit = least_limit([folder.clone()].into_iter())?;
    let stat = fs::read_to_string(folder.join("memory.stat")).unwrap_or_default();
    let field = |name: &str| {
        let mut fields = stat.lines().filter_map(|line| line.split_once(' '));
        fields.find(|field| field.0 == name).and_then(|field| field.1.parse().ok()).unwrap_or(0)
    };
    let used = USAGE.into_iter().find_map(|(usage, cached)| {
        Some(number_in(folder.join(usage))?.saturating_sub(cached.map(field).iter().sum()))
    });
    Some(used.map_or(0, |used| limit.saturating_sub(used)))
}

/// The folders of the `groups` that can limit memory, and of their parents as far as `mounts` show
/// them. Both are the texts of files in `/proc/self`.
fn folders(groups: &str, mounts: &str) -> Vec<PathBuf> {
    let has_memory = |list: &str| list.split(',').any(|name| name == "memory");
    let mut folders = Vec::new();
    for line in groups.lines() {
        // `4:memory:/job/step` in version 1, and `0::/job/step` in version 2.
        let [_, controllers, group] = line.splitn(3, ':').collect::<Vec<_>>()[..] else { continue };
        for mount in mounts.lines() {
            // `40 36 0:36 /job /sys/fs/cgroup rw - cgroup2 none rw` shows the groups under `/job`.
            let fields: Vec<_> = mount.split(' ').collect();
            let [_, _, _, top, point, .., kind, _, options] = fields[..] else { continue };
            let is_its_tree = match kind {
                "cgroup" => has_memory(controllers) && has_memory(options),
                _ => kind == "cgroup2" && controllers.is_empty(),
            };
            if is_its_tree && let Ok(within) = Path::new(group).strip_prefix(top) {
                folders.extend(within.ancestors().map(|folder| Path::new(point).join(folder)));
            }
        }
    }
    folders
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_least_limit_of_a_group_and_its_parents_counts() {
        let cases = [
            ("0::/job/step/task", "/", "cgroup2 none rw", "job/memory.max"),
            ("0::/job/step/task", "/", "cgroup2 none rw", "job/step/memory.high"),
            ("0::/outer/job/step", "/outer", "cgroup2 none rw", "job/memory.max"),
            ("4:memory:/job/step", "/", "cgroup none rw,memory", "job/memory.limit_in_bytes"),
        ];
        for (group, top, kind, file) in cases {
            let tree = tempfile::tempdir().unwrap();
            let write = |file, text| {
                let path = tree.path().join(file);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, text).unwrap();
            };
            write("memory.max", "9000\n");
            write("job/memory.high", "max\n");
            write("other/memory.max", "1\n");
            write("other/memory.limit_in_bytes", "1\n");
            write(file, "500\n");
            let groups = format!("1:cpu:/other\n{group}\n");
            let mounts =
                format!("40 36 0:36 {top} {} rw shared:9 - {kind}\n", tree.path().display());
            assert_eq!(least_limit(folders(&groups, &mounts).into_iter()), Some(500), "{file}");
        }
    }

    #[test]
    fn cached_files_count_as_free() {
        let free = |files: &[(&str, &str)]| {
            let group = tempfile::tempdir().unwrap();
            files.iter().for_each(|(name, text)| fs::write(group.path().join(name), text).unwrap());
            free_in(group.path().to_owned())
        };
        let stat = "active_file 1\ninactive_file 20\ntotal_active_file 3\ntotal_inactive_file 40\n";
        let (stat, used) = (("memory.stat", stat), ("memory.current", "700\n"));
        assert_eq!(free(&[("memory.max", "1000\n"), used, stat]), Some(321));
        assert_eq!(free(&[("memory.high", "500\n"), used, stat]), Some(0));
        assert_eq!(free(&[("memory.max", "max\n"), used, stat]), None);
        assert_eq!(free(&[("memory.max", "1000\n")]), Some(0));
        let old = [("memory.limit_in_bytes", "1000\n"), ("memory.usage_in_bytes", "700\n"), stat];
        assert_eq!(free(&old), Some(343));
    }
}
