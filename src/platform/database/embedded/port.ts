import { writeFile } from 'node:fs/promises'
import { ANY_PORT, freePort } from '../../free-port.js'
import { type DataFolder, readIfPresent } from './data-folder.js'

/** Prefers the port of the last start, so that a URL saved in a SQL client keeps working. */
export async function choosePort(folder: DataFolder): Promise<number> {
  const previous = Number((await readIfPresent(folder.portFile)) ?? ANY_PORT)
  const port = await freePort(previous).catch(() => freePort())
  if (port !== previous) await writeFile(folder.portFile, String(port))
  return port
}
