import { z } from 'zod'
import {
  ALGORITHM,
  currentSigningKey,
  publicKeys,
} from '../../../authority/identity/signing-keys.js'
import type { Guild } from '../../../kernel/guild.js'
import { instant, LIMITS, line, list, webUrl } from '../../../kernel/input.js'
import { callPeer, type PeerAnswer } from './call.js'

export const DOCUMENT_PATH = '/.well-known/guild.json'

const PROTOCOL = 1
const MOST_KEYS = 500

export const publishedKeys = list(
  z.object({
    kty: z.literal('OKP'),
    crv: z.literal('Ed25519'),
    x: z.base64url().length(43),
    kid: line(LIMITS.name),
    alg: z.literal(ALGORITHM).optional(),
    retiredAt: instant.optional(),
  }),
  MOST_KEYS,
)

export type PublishedKey = z.output<typeof publishedKeys>[number]

const guildDocument = z.object({
  protocol: z.literal(PROTOCOL),
  name: line(LIMITS.name),
  url: webUrl.transform((url) => new URL(url).origin),
  keys: publishedKeys.refine((keys) => keys.length > 0),
})

export type GuildDocument = z.output<typeof guildDocument>

/** What this guild says of itself to anyone. */
export async function ownDocument({ database: { prisma }, identity }: Guild): Promise<object> {
  // This makes the first key if there is none, as in a guild that nobody has joined yet.
  await currentSigningKey(prisma)
  return { protocol: PROTOCOL, ...identity, ...(await publicKeys(prisma)) }
}

export function fetchDocument(origin: string): Promise<PeerAnswer<GuildDocument>> {
  return callPeer(`${origin}${DOCUMENT_PATH}`, guildDocument)
}
