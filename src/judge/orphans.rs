//! The processes that a solver leaves behind outside its process group, as a daemon does.
//!
//! Linux can make them our children. On Windows the job object holds them, and on other systems
//! they get away.

#[cfg(target_os = "linux")]
pub(super) use linux::Orphans;

#[cfg(not(target_os = "linux"))]
pub(super) struct Orphans;

#[cfg(not(target_os = "linux"))]
impl Orphans {
    pub(super) fn adopt() -> Self {
        Self
    }

    pub(super) fn kill(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub(in crate::judge) struct Orphans {
        /// Children from before the first solver, which a shell's `exec` can hand down.
        inherited: Vec<Pid>,
    }

    impl Orphans {
        /// Makes this process the parent of each descendant whose own parent ends.
        pub(in crate::judge) fn adopt() -> Self {
            // If this is refused, killing the process group still gets all but daemons.
            let _ = process::set_child_subreaper(Some(process::getpid()));
            Self { inherited: children() }
        }

        /// Kills and reaps every adopted child, and then the children that those leave to us.
        pub(in crate::judge) fn kill(&self) {
            // Waiting fails if there is no child, which spares the usual run a look at `/proc`.
            while process::wait(WaitOptions::NOHANG).is_ok() {
                let mut killed = children();
                killed.retain(|&pid| {
                    !self.inherited.contains(&pid)
                        && process::kill_process(pid, Signal::KILL).is_ok()
                });
                if killed.is_empty() {
                    return;
                }
                for pid in killed {
                    let _ = process::waitpid(Some(pid), WaitOptions::empty());
                }
            }
        }
    }

    fn children() -> Vec<Pid> {
        let own = std::process::id().to_string();
        let child = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // The line is "pid (name) state parent …", and the name may hold anything.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let parent =
                stat.rsplit(|&byte| byte == b')').next()?.split(|&byte| byte == b' ').nth(2)?;
            (parent == own.as_bytes()).then_some(pid)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}
