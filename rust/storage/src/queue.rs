//! Work that is done off the frame, in the order asked.

use std::collections::VecDeque;
use std::thread::{self, JoinHandle};

/// Each call does about a millisecond's worth, and is true if more is left.
type Job = Box<dyn FnMut() -> bool + Send>;

/// Jobs, and what does them.
pub struct Queue(Worker);

enum Worker {
    /// Each job has a thread, which first waits for the one before. This is the last.
    Threads(Option<JoinHandle<()>>),
    Frames(VecDeque<Job>),
}

impl Queue {
    /// One whose jobs are done on threads.
    pub fn on_threads() -> Self {
        Self(Worker::Threads(None))
    }

    /// One for where there are no threads, whose jobs are done a portion to each call of `work`.
    pub fn in_frames() -> Self {
        Self(Worker::Frames(VecDeque::new()))
    }

    pub(crate) fn add(&mut self, mut job: impl FnMut() -> bool + Send + 'static) {
        match &mut self.0 {
            Worker::Frames(jobs) => jobs.push_back(Box::new(job)),
            Worker::Threads(last) => {
                let earlier = last.take();
                *last = Some(thread::spawn(move || {
                    join(earlier);
                    while job() {}
                }));
            }
        }
    }

    /// Does a portion, unless threads do. True if more is left for it to do.
    pub(crate) fn work(&mut self) -> bool {
        let Worker::Frames(jobs) = &mut self.0 else {
            return false;
        };
        if let Some(mut job) = jobs.pop_front()
            && job()
        {
            jobs.push_front(job);
        }
        !jobs.is_empty()
    }

    pub(crate) fn is_idle(&self) -> bool {
        match &self.0 {
            Worker::Frames(jobs) => jobs.is_empty(),
            Worker::Threads(last) => last.as_ref().is_none_or(JoinHandle::is_finished),
        }
    }

    pub(crate) fn finish(&mut self) {
        while self.work() {}
        if let Worker::Threads(last) = &mut self.0 {
            join(last.take());
        }
    }
}

fn join(thread: Option<JoinHandle<()>>) {
    if let Some(thread) = thread {
        // A panic has been logged already, and has left the last save as it was.
        thread.join().ok();
    }
}
