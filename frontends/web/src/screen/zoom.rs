//! A menu may be zoomed with a pinch. A round must be seen whole.

use web_sys::Element;

use crate::dom::{find, window};

const NO_ZOOM: &str = ", maximum-scale=1";

/// Lowering the limit makes a phone zoom out.
pub(super) fn allow(allowed: bool) -> Option<()> {
    let viewport = find::<Element>("meta[name=viewport]")?;
    let content = viewport.get_attribute("content")?;
    if allowed == content.ends_with(NO_ZOOM) {
        let content = if allowed { content.replace(NO_ZOOM, "") } else { content + NO_ZOOM };
        viewport.set_attribute("content", &content).ok()?;
    }
    Some(())
}

/// Some browsers ignore the limit, and there a round must let the player pinch back out.
pub(super) fn is_zoomed() -> bool {
    window().visual_viewport().is_some_and(|viewport| viewport.scale() > 1.01)
}
