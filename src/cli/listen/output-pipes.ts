import { execFile } from 'node:child_process'
import { constants, mkdtempSync, openSync, rmSync } from 'node:fs'
import { Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { promisify } from 'node:util'

// What Node calls a child's pipe is a socket, which Linux cannot open by name. A script's
// `echo > /dev/stderr` or `tee /dev/stdout` would fail on one, so scripts get real pipes.

export interface Pipe {
  reader: Readable
  /** The descriptor for the child. Close it once the child has its copy. */
  writer: number
}

function openPipe(path: string): Pipe {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
  return { reader: new Socket({ fd, writable: false }), writer: openSync(path, constants.O_WRONLY) }
}

/** A pipe for each of a program's outputs. It rejects without `mkfifo` or a temporary folder. */
export async function outputPipes(): Promise<[stdout: Pipe, stderr: Pipe]> {
  const folder = mkdtempSync(join(tmpdir(), 'guild-output-'))
  try {
    await promisify(execFile)('mkfifo', ['stdout', 'stderr'], { cwd: folder })
    return [openPipe(join(folder, 'stdout')), openPipe(join(folder, 'stderr'))]
  } finally {
    rmSync(folder, { recursive: true })
  }
}
