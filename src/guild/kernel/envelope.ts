import { z } from 'zod'
import { LIMITS, line, omittable, reference } from './input.js'

// The envelope holds the arguments that stand beside a command's own input. The pipeline reads them,
// and the command never sees them.

/** Whoever knows the key of a command that returned a secret can ask for that secret again. */
const SHORTEST_SECRET_KEY = 20

const anyKey = line(LIMITS.title).describe(
  'A UUID of your choosing. A retry with the same key returns the first result.',
)

const secretKey = anyKey.min(
  SHORTEST_SECRET_KEY,
  `must be at least ${SHORTEST_SECRET_KEY} characters long, and random, because it protects the secret that this mutation returns: use a UUID`,
)

export const envelope = z.object({
  idempotencyKey: omittable(anyKey),
  onBehalfOf: omittable(reference).describe(
    'The member to act for. Something that is already held is always acted on for the member it is held for.',
  ),
})

/** The envelope of a command whose result holds a secret. */
export const secretEnvelope = envelope.extend({ idempotencyKey: omittable(secretKey) })
