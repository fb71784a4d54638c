import type { z } from 'zod'
import { ClientError } from './errors.js'
import { networkTransport } from './network.js'
import type { Transport } from './transport.js'

/** Another guild, as one's own guild knows it. */
export interface Peer {
  id: string
  url: string
  host: string
  name: string
}

const LARGEST_ANSWER_BYTES = 16 * 1024 * 1024

export function peerTransport(peer: Peer, guestToken?: string): Transport {
  return networkTransport(peer.url, guestToken, { mostBytes: LARGEST_ANSWER_BYTES })
}

export function readAnswer<Shape>(shape: z.ZodType<Shape>, answer: unknown, peer: Peer): Shape {
  const read = shape.safeParse(answer)
  if (read.success) return read.data
  throw new ClientError('NOT_A_GUILD', `${peer.host} did not answer as a guild does.`)
}
