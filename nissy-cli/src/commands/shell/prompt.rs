//! Reading commands at a terminal, with editing and a history.

use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};

use super::complete::Completion;
use crate::exit::{Exit, Failure};

pub struct Prompt {
    editor: Editor<Completion, FileHistory>,
    /// The shell works as well without a history, so errors with this file are ignored.
    history: Option<PathBuf>,
    /// Lines that were pasted together come from the editor as one.
    pending: VecDeque<String>,
}

impl Prompt {
    pub fn new() -> Result<Self, Failure> {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
        let mut editor = Editor::with_config(config.build()).map_err(unreadable)?;
        editor.set_helper(Some(Completion::new()));
        let folder = dirs::data_local_dir().map(|data| data.join("nissy"));
        let history = folder.map(|folder| {
            let (_, history) = (fs::create_dir_all(&folder), folder.join("history"));
            let _ = editor.load_history(&history);
            history
        });
        Ok(Self { editor, history, pending: VecDeque::new() })
    }

    /// The next line, or `None` at the end of the input.
    pub fn read(&mut self) -> Result<Option<String>, Failure> {
        while self.pending.is_empty() {
            match self.editor.readline("nissy> ") {
                Ok(lines) => self.pending.extend(lines.lines().map(str::to_owned)),
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Eof) => break,
                Err(error) => return Err(unreadable(error)),
            }
            if let Some(history) = &self.history {
                let _ = self.editor.append_history(history);
            }
        }
        Ok(self.pending.pop_front())
    }
}

fn unreadable(error: ReadlineError) -> Failure {
    Failure::new(Exit::File, format_args!("cannot read a command: {error}"))
}
