import type { IncomingMessage, ServerResponse } from 'node:http'
import { finished } from 'node:stream'
import type { WebSocket } from 'ws'
import { holdWhileWriting, SMALL_BYTES } from '../guild/kernel/graphql/budget.js'
import { SECOND } from '../platform/clock.js'

/** The bytes that may wait to be written to a socket before its peer is no longer listened to. */
export const LARGEST_BACKLOG = 256 * 1024

/** How long a write may make no progress. Node may take twice as long to notice it. */
const LONGEST_STALL = 30 * SECOND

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
 * Returns a function that sends a text frame. It resolves only once the frame is written, so a slow
 * reader slows its own streams. A peer that keeps sending without reading is not read until it has
 * caught up.
 */
export function pacedSender(socket: WebSocket): (data: string) => Promise<void> {
  socket.on('message', () => {
    if (isBackedUp(socket)) socket.pause()
  })
  return (data) => {
    const bytes = Buffer.from(data)
    const giveBack = holdWhileWriting(bytes.length)
    return new Promise((resolve) => {
      socket.send(bytes, { binary: false }, () => {
        giveBack()
        if (socket.isPaused && !isBackedUp(socket)) socket.resume()
        resolve()
      })
    })
  }
}

/**
 * Ends a response with this body. A large body counts against the server's memory for answers until
 * it is written, so a peer that stops reading it is dropped.
 */
export function endWith({ socket }: IncomingMessage, response: ServerResponse, body: Buffer): void {
  if (body.length > SMALL_BYTES) {
    const giveBack = holdWhileWriting(body.length)
    socket.setTimeout(LONGEST_STALL)
    // The socket is watched too, because a response that is queued behind another gets no event
    // when their connection closes.
    const stopWatching = finished(socket, giveBack)
    response.once('finish', giveBack).once('finish', stopWatching)
  }
  response.end(body)
}
