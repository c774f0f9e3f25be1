//! Opens a file that the player picked or dropped. Whatever it names, nothing is run.

use super::stack::Stack;
use crate::options::MazeChoice;
use crate::round::recording::Recording;
use crate::screens::setups::SoloModes;
use crate::screens::watch::Watch;
use crate::screens::{Go, Outcome};
use crate::session::Context;
use crate::{PageKind, storage};

impl Stack {
    pub(super) fn open_file(&mut self, name: &str, text: &str, context: &mut Context) -> Outcome {
        self.front.screen.lose_focus(context);
        context.session.notice = None;
        let text = text.trim_start_matches('\u{feff}');
        if !text.trim_start().starts_with('{') && !name.to_ascii_lowercase().ends_with(".json") {
            return self.open_maze(name, text, context);
        }
        if storage::is_save(text) {
            return context.merge_save(name, text).map(|()| Go::Stay);
        }
        let watch = Watch::replay(Recording::open(name, text)?, context)?;
        Ok(if self.front.screen.is_watching() { Go::replace(watch) } else { Go::open(watch) })
    }

    /// It becomes the maze of the page in front, or else that of solo rounds.
    fn open_maze(&mut self, name: &str, text: &str, context: &mut Context) -> Outcome {
        let maze = MazeChoice::from_file(name, text)?;
        let (label, own_options) = (maze.label(), self.front.screen.options());
        context
            .choose(|choices| own_options.unwrap_or(SoloModes::OPTIONS)(choices).maze = Some(maze));
        Ok(match (own_options, self.page(context.session).map(|page| page.kind)) {
            (_, Some(PageKind::Gallery)) => Go::Back(1),
            (_, Some(PageKind::Home)) => Go::open(SoloModes),
            (Some(_), _) => Go::Reselect,
            (None, _) => {
                context.tell(&format!("{label} is now the maze under Modes and mazes."));
                Go::Stay
            }
        })
    }
}
