//! Runs a build of the firmware, and reads its answers.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, thread};

/// A processor, and the firmware's features.
#[derive(Clone, Copy)]
pub struct Build {
    pub target: &'static str,
    pub features: &'static str,
}

impl Build {
    pub fn has(self, feature: &str) -> bool {
        self.features.split(' ').any(|each| each == feature)
    }

    /// All that `program` prints for `input`. QEMU also gets `arguments`.
    pub fn run(self, program: &str, arguments: &[&str], input: &[u8]) -> String {
        let mut child = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/firmware"))
            .args(["run", "--quiet", "--release", "--locked", "--bin", program])
            .args(["--target", self.target, "--features", self.features])
            .args(env::var("CROSS_FLAGS").unwrap_or_default().split_whitespace())
            .arg("--")
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("cargo starts");
        let mut stdin = child.stdin.take().expect("it is piped");
        let output = thread::scope(|scope| {
            // If the firmware stops reading, its exit status tells more than the broken pipe.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().expect("cargo runs")
        });
        assert!(
            output.status.success(),
            "the firmware failed to build or to run: {}",
            output.status
        );
        String::from_utf8(output.stdout).expect("the firmware prints text")
    }
}

/// What the firmware said about one cube.
#[derive(Default)]
pub struct Answer<'a> {
    remarks: Vec<(&'a str, Vec<f64>)>,
    /// The moves or actions, or the error.
    pub text: &'a str,
}

impl Answer<'_> {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &[f64]> {
        self.remarks.iter().filter(move |remark| remark.0 == name).map(|remark| &*remark.1)
    }

    pub fn last(&self, name: &str) -> f64 {
        self.all(name).last().unwrap_or_else(|| panic!("no `{name}` before `{}`", self.text))[0]
    }

    pub fn is_error(&self) -> bool {
        self.text.starts_with("// error: ")
    }

    /// Of the closing remarks: the sum of those sizes.
    pub fn kib(&self, names: &[&str]) -> [f64; 1] {
        [names.iter().map(|name| self.last(name)).sum::<f64>() / 1024.0]
    }
}

/// One answer for each cube, then one with the closing remarks.
pub fn answers(output: &str) -> Vec<Answer<'_>> {
    let (mut answers, mut answer) = (Vec::new(), Answer::default());
    for line in output.lines() {
        match line.strip_prefix("// ").and_then(|remark| remark.split_once(' ')) {
            Some((name, values)) if !name.ends_with(':') => {
                let values = values.split(' ').map(|value| value.parse().expect("a number"));
                answer.remarks.push((name, values.collect()));
            }
            Some((name, _)) if name != "error:" => answer.remarks.push((name, Vec::new())),
            _ => answers.push(Answer { text: line, ..std::mem::take(&mut answer) }),
        }
    }
    answers.push(answer);
    answers
}
