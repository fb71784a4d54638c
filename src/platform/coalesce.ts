/**
 * Makes a function that never runs `work` twice at once. The promise of each call settles with a
 * run that began after the call, and all the calls that arrive during one run share the next.
 */
export function coalesce(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve()
  let queued: Promise<void> | undefined

  return () => {
    if (queued) return queued
    const next = running.then(() => {
      queued = undefined
      return work()
    })
    queued = next
    running = Promise.allSettled([next])
    return next
  }
}
