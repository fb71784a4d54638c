import type { IncomingMessage } from 'node:http'
import type { WebSocket } from 'ws'
import type { GatewayHost } from '../../api/gateway.js'
import { OPERATION_LIMITS } from '../../api/limits.js'
import { failureOf, malformed, TurnedAway } from './errors.js'
import { constantOf, type Frame, jsonObject } from './fields.js'
import { HANDLERS } from './requests/index.js'
import { SocketSession } from './session.js'

const utf8 = new TextDecoder('utf-8', { fatal: true })

function readFrame(data: Buffer): Frame {
  try {
    return jsonObject.parse(JSON.parse(utf8.decode(data)))
  } catch {
    throw malformed('A message must be one JSON object, in UTF-8.')
  }
}

function unknownType(): TurnedAway {
  const message = `"type" must be one of: ${[...HANDLERS.keys()].join(', ')}.`
  return new TurnedAway('UNKNOWN_MESSAGE', message)
}

async function answer(session: SocketSession, data: Buffer, host: GatewayHost): Promise<void> {
  let type = ''
  try {
    const frame = readFrame(data)
    if (typeof frame.type === 'string') type = constantOf(frame.type).toLowerCase()
    const handler = HANDLERS.get(type)
    if (!handler) throw unknownType()
    const reply = await handler(frame, session)
    if (reply) await session.send(reply)
  } catch (error) {
    const overRate =
      error instanceof TurnedAway &&
      (await session.countAgainstRate().catch((refusal: unknown) => refusal))
    const malformedAs = type === 'join_guild' ? 'INVALID_JOIN_PAYLOAD' : 'INVALID_MESSAGE'
    await session.send({ type: 'error', ...failureOf(overRate || error, malformedAs, host) })
  }
}

/** Answers a socket's messages one at a time, since only their order ties a reply to its request. */
export function serveConnection(
  host: GatewayHost,
  socket: WebSocket,
  request: IncomingMessage,
): void {
  const session = new SocketSession(host, socket, request)

  async function admit(): Promise<boolean> {
    try {
      await session.countAgainstRate()
      return true
    } catch (error) {
      const failure = failureOf(error, 'INVALID_MESSAGE', host)
      await session.send({ type: 'error', ...failure })
      socket.close(failure.code === 'UNAUTHENTICATED' ? 4403 : 1013, failure.code)
      return false
    }
  }

  const admitted = admit()
  let latest: Promise<unknown> = admitted
  let waiting = 0

  async function takeTurn(previous: Promise<unknown>, data: Buffer): Promise<void> {
    await previous
    if (await admitted) await answer(session, data, host)
    waiting -= 1
    if (waiting < OPERATION_LIMITS.operationsPerSocket) socket.resume()
  }

  socket.on('message', (data: Buffer) => {
    waiting += 1
    // Further messages wait in the network's buffers, so a flood costs no memory and loses nothing.
    if (waiting >= OPERATION_LIMITS.operationsPerSocket) socket.pause()
    latest = host.sockets.track(takeTurn(latest, data))
  })
}
