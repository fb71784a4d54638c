import { readdirSync, readFileSync, readlinkSync } from 'node:fs'

/** The command lines of the processes that work in a folder, in whatever group or session. */
export function processesIn(folder: string): string[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        if (readlinkSync(`/proc/${pid}/cwd`) !== folder) return []
        return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ').trim()
      } catch {
        // It has ended meanwhile, or it is another user's.
        return []
      }
    })
}
