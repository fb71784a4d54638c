import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { onTestFinished } from 'vitest'

export interface Listener {
  port: number
  close(): Promise<void>
}

/** A TCP server on loopback, until the end of the test at the latest. */
export async function listen(serve: (socket: Socket) => void, port = 0): Promise<Listener> {
  const sockets: Socket[] = []
  const server = createServer((socket) => {
    sockets.push(socket.on('error', () => {}))
    serve(socket)
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')

  async function close(): Promise<void> {
    for (const socket of sockets) socket.destroy()
    if (server.listening) await once(server.close(), 'close')
  }
  onTestFinished(close)
  return { port: (server.address() as AddressInfo).port, close }
}
