import { execFile } from 'node:child_process'
import { mkdtemp, rmdir, statfs } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { onTestFinished } from 'vitest'

/** A file system in memory, which takes only as much as is written to it. */
export interface SmallDisk {
  path: string
  /** Shrinks it to what it holds, so that the next write finds no room. */
  fill(): Promise<void>
  makeRoom(): Promise<void>
}

const SIZE = 1024 ** 3

export const NO_SMALL_DISK =
  'The full disk was NOT TESTED: this user may not mount a tmpfs. Run as root, or set FAULTS_SUDO=sudo.'

async function asRoot(...command: string[]): Promise<void> {
  const [program, ...args] = process.env.FAULTS_SUDO
    ? [process.env.FAULTS_SUDO, ...command]
    : command
  await promisify(execFile)(program, args)
}

/** It goes when the test ends. Null if this user may not mount one. */
export async function mountSmallDisk(): Promise<SmallDisk | null> {
  const path = await mkdtemp(join(tmpdir(), 'guild-small-disk-'))
  try {
    await asRoot('mount', '-t', 'tmpfs', '-o', `size=${SIZE}`, 'tmpfs', path)
  } catch (error) {
    await rmdir(path)
    console.warn(NO_SMALL_DISK, String(error))
    return null
  }
  onTestFinished(async () => {
    await asRoot('umount', '--lazy', path)
    await rmdir(path)
  })

  const resize = (bytes: number) => asRoot('mount', '-o', `remount,size=${bytes}`, path)
  async function fill(triesLeft = 50): Promise<void> {
    const { blocks, bfree, bsize } = await statfs(path)
    // The size is refused if more has been written since it was measured.
    await resize(Math.max(blocks - bfree, 1) * bsize).catch((error) => {
      if (triesLeft === 0) throw error
      return fill(triesLeft - 1)
    })
  }
  return { path, fill: () => fill(), makeRoom: () => resize(SIZE) }
}
