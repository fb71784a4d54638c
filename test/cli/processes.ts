import { readFileSync } from 'node:fs'

/** A process that has ended, but that nobody has waited for yet, does not count. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0)
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

const DETACHED = `const child = require("child_process").spawn("/bin/sleep", ["120"], { detached: true, stdio: "ignore", env: ENV }); child.unref(); console.log("child " + child.pid)`

/**
 * Shell lines that leave three children, and print their ids: one in the group, and two orphans in
 * sessions of their own. On Linux the last has no environment either.
 */
export const LEAVES_CHILDREN = [
  'sleep 120 & echo child $!',
  ...['process.env', process.platform === 'linux' ? '{}' : 'process.env'].map(
    (env) => `"${process.execPath}" -e '${DETACHED.replace('ENV', env)}'`,
  ),
].join('\n')

export function childrenIn(output) {
  return Array.from(output.matchAll(/^child (\d+)$/gm), ([, pid]) => Number(pid))
}
