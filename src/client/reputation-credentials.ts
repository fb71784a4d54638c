import { z } from 'zod'

// The two W3C Verifiable Credentials that a guild signs. The server and the offline check share them.

export const CREDENTIAL_TYP = 'vc+jwt'

const BASE_CONTEXT = 'https://www.w3.org/ns/credentials/v2'
/**
 * The W3C data model requires the second context wherever a credential has terms that no context
 * defines.
 */
export const CREDENTIAL_CONTEXT = [
  BASE_CONTEXT,
  'https://www.w3.org/ns/credentials/undefined-terms/v2',
]

export const RECEIPT_TYPE = 'GuildQuestReceipt'
export const RECORD_TYPE = 'GuildReputationRecord'

const text = z
  .string()
  .min(1)
  .max(300)
  .regex(/^[^\p{Cc}\p{Surrogate}]*$/u)
const count = z.int().min(0)
const time = z.iso.datetime({ offset: true })
const quest = z.object({ code: text, title: text })
const subject = z.object({ id: z.string(), home: text, homeId: text, handle: text, name: text })

function typeList(name: string): z.ZodType<string[]> {
  return z
    .array(z.string())
    .refine((types) => types.includes('VerifiableCredential') && types.includes(name))
}

const envelope = z
  .object({
    '@context': z.array(z.unknown()).refine(([first]) => first === BASE_CONTEXT),
    id: text,
    iss: text,
    issuer: z.object({ id: text, name: text }),
    validFrom: time,
    validUntil: time.optional(),
  })
  .refine(({ iss, issuer }) => iss === issuer.id, { path: ['issuer'] })

export const receiptCredential = envelope.safeExtend({
  type: typeList(RECEIPT_TYPE),
  credentialSubject: subject.extend({
    quest,
    part: z.enum(['SEAT_HOLDER', 'PUBLISHER']),
    points: count,
  }),
})

export const recordCredential = envelope.safeExtend({
  type: typeList(RECORD_TYPE),
  credentialSubject: subject.extend({
    score: count,
    tier: text,
    badges: z.array(text),
    completedQuests: count,
    promisesKept: count,
    promisesBroken: count,
    ledgerSize: count,
    ledger: z.array(z.object({ quest, reason: text, points: z.int(), enteredAt: time })),
  }),
})

export type CredentialSubject = z.output<typeof subject>
export type ReceiptCredential = z.output<typeof receiptCredential>
export type RecordCredential = z.output<typeof recordCredential>

/** How far the signer's clock may be from the reader's, in milliseconds. */
const TOLERANCE = 30_000

/**
 * Why a credential is not valid at this moment, as words to follow its name, or null if it is
 * valid.
 */
export function problemOfPeriod(
  { validFrom, validUntil }: z.output<typeof envelope>,
  now: Date,
): string | null {
  if (Date.parse(validFrom) > now.getTime() + TOLERANCE) return `is not valid before ${validFrom}`
  if (validUntil && Date.parse(validUntil) < now.getTime() - TOLERANCE) return 'has expired'
  return null
}
