import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { type DataFolder, readIfPresent } from './data-folder.js'

export const LOOPBACK = '127.0.0.1'

const ANY_PORT = 0

async function probe(port: number): Promise<number> {
  const listener = createServer((socket) => socket.destroy()).listen(port, LOOPBACK)
  await once(listener, 'listening')
  const bound = (listener.address() as AddressInfo).port
  await once(listener.close(), 'close')
  return bound
}

/** The port of the last start if it is free, so that a URL saved in a SQL client keeps working. */
export async function choosePort(folder: DataFolder): Promise<number> {
  const previous = Number((await readIfPresent(folder.portFile)) ?? ANY_PORT)
  const port = await probe(previous).catch(() => probe(ANY_PORT))
  if (port !== previous) await writeFile(folder.portFile, String(port))
  return port
}
