import type { WebSocket } from 'ws'

/** The bytes that may wait to be written to a socket before its peer is no longer listened to. */
export const LARGEST_BACKLOG = 256 * 1024

function isBackedUp(socket: WebSocket): boolean {
  return socket.bufferedAmount > LARGEST_BACKLOG
}

/** Whether this many bytes can be sent without waiting for them, and leave the socket not backed up. */
export function hasRoomFor(socket: WebSocket, bytes: number): boolean {
  return socket.readyState === socket.OPEN && socket.bufferedAmount + bytes <= LARGEST_BACKLOG
}

/** Takes the place of ws's own pongs, which it would queue without limit for a peer that reads none. */
export function answerPings(socket: WebSocket): void {
  socket.on('ping', (data) => {
    if (!isBackedUp(socket)) socket.pong(data)
  })
}

/**
 * Returns the function that sends. It resolves only once the frame is written, so a slow reader slows
 * its own streams. One that goes on asking without reading is not read until it has caught up.
 */
export function pacedSender(socket: WebSocket): (data: string) => Promise<void> {
  socket.on('message', () => {
    if (isBackedUp(socket)) socket.pause()
  })
  return (data) =>
    new Promise((resolve) => {
      socket.send(data, () => {
        if (socket.isPaused && !isBackedUp(socket)) socket.resume()
        resolve()
      })
    })
}
