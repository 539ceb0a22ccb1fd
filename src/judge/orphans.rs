//! The processes that a solver leaves behind outside its process group, as a daemon does.
//!
//! Linux can make them our children. On Windows the job object holds them, and on other systems
//! they get away.

#[cfg(target_os = "linux")]
pub(super) use linux::Orphans;
#[cfg(not(target_os = "linux"))]
pub(super) use other::Orphans;

#[cfg(not(target_os = "linux"))]
mod other {
    use std::io;

    use process_wrap::std::{ChildWrapper, CommandWrap};

    pub(in crate::judge) struct Orphans;

    impl Orphans {
        pub(in crate::judge) fn adopt() -> Self {
            Self
        }

        pub(in crate::judge) fn spawn(
            &self,
            command: &mut CommandWrap,
        ) -> io::Result<Box<dyn ChildWrapper>> {
            command.spawn()
        }

        pub(in crate::judge) fn kill_those_of(&self, _: u32) {}
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::sync::{Mutex, PoisonError};
    use std::{fs, io};

    use process_wrap::std::{ChildWrapper, CommandWrap};
    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

    pub(in crate::judge) struct Orphans {
        /// The programs that still run, each of which leads a session. It also has the children
        /// from before the first program, which a shell's `exec` can hand down.
        spared: Mutex<Vec<u32>>,
    }

    struct Child {
        id: u32,
        session: u32,
    }

    impl Orphans {
        /// Makes this process the parent of each descendant whose own parent ends.
        pub(in crate::judge) fn adopt() -> Self {
            // If this is refused, killing the process group still gets all but daemons.
            let _ = process::set_child_subreaper(Some(process::getpid()));
            Self { spared: Mutex::new(children().iter().map(|it| it.id).collect()) }
        }

        pub(in crate::judge) fn spawn(
            &self,
            command: &mut CommandWrap,
        ) -> io::Result<Box<dyn ChildWrapper>> {
            // While the lock is held, no other thread can take the new child for an orphan.
            let mut spared = self.spared.lock().unwrap_or_else(PoisonError::into_inner);
            command.spawn().inspect(|child| spared.push(child.id()))
        }

        /// Once `program` has ended, kills and reaps every adopted child that belongs to no other
        /// program, and then the children that those leave to us.
        pub(in crate::judge) fn kill_those_of(&self, program: u32) {
            let mut spared = self.spared.lock().unwrap_or_else(PoisonError::into_inner);
            spared.retain(|&id| id != program);
            // Waiting fails if there is no child, which spares the usual run a look at `/proc`.
            let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            while process::waitid(WaitId::All, only_look).is_ok() {
                let mut orphans = children();
                orphans.retain(|it| !spared.contains(&it.id) && !spared.contains(&it.session));
                let mut killed: Vec<_> =
                    orphans.iter().filter_map(|it| Pid::from_raw(it.id as i32)).collect();
                killed.retain(|&pid| process::kill_process(pid, Signal::KILL).is_ok());
                if killed.is_empty() {
                    return;
                }
                for pid in killed {
                    let _ = process::waitpid(Some(pid), WaitOptions::empty());
                }
            }
        }
    }

    fn children() -> Vec<Child> {
        let child = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            // The line is "pid (name) state parent group session …", and the name may hold anything.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let fields = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
            let field = |index| fields.split_whitespace().nth(index)?.parse::<u32>().ok();
            (field(1)? == std::process::id()).then_some(Child { id, session: field(3)? })
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}
