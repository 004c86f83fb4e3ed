//! What every command is handed, and how those that change the game end.

use std::path::PathBuf;

use serde_json::json;

use super::{Ui, status};
use crate::{
    app::publish,
    campaign::{Campaign, Folder},
    error::{Code, Error, Result},
};

pub struct Context {
    pub ui: Ui,
    /// The `-C` folder.
    pub folder: Option<PathBuf>,
    pub no_publish: bool,
    /// Such as "orders set".
    pub command_name: String,
}

impl Context {
    pub fn find_folder(&self) -> Result<Folder> {
        Folder::find(self.folder.as_deref())
    }

    pub fn campaign(&self) -> Result<Campaign> {
        self.open(self.find_folder()?)
    }

    /// For a command that also works outside any campaign.
    pub fn campaign_if_any(&self) -> Result<Option<Campaign>> {
        Folder::search(self.folder.as_deref())?.map(|folder| self.open(folder)).transpose()
    }

    pub fn open(&self, folder: Folder) -> Result<Campaign> {
        let campaign = Campaign::open(folder, &self.command_name)?;
        self.ui.warn_all(campaign.notices());
        Ok(campaign)
    }

    /// Ends a command that changed what students see: publishes, reports the status, and says what is next.
    pub fn conclude(&self, campaign: &Campaign) -> Result<()> {
        let published = self.publish(campaign);
        self.ui.report_unless_set(status::document(campaign.state(), &campaign.settings));
        self.say_next(campaign);
        published
    }

    /// Publishes after a save, unless `--no-publish`. A failure is exit 3.
    pub fn publish(&self, campaign: &Campaign) -> Result<()> {
        if self.no_publish {
            return Ok(());
        }
        super::publish::publish(&self.ui, campaign, &publish::Options::default()).map_err(|cause| {
            Error::new(Code::PublishFailed, "the game is saved, but the scoreboard was not published")
                .detail(cause.message)
                .details(cause.details)
                .hints(cause.hints)
                .hint("then run `horde publish` to catch up; do not repeat this command")
        })
    }

    /// Ends a command that changed nothing that students see.
    pub fn say_next(&self, campaign: &Campaign) {
        let next = status::next_step(campaign);
        self.ui.say(format_args!("Next: {next}"));
        self.ui.report(json!({"next": next}));
    }
}
