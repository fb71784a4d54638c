import type { InputFieldMap } from '@pothos/core'
import { z } from 'zod'
import type { Types } from '../../kernel/graphql/builder.js'
import { integer, LIMITS, labels, omittable, optional, prose } from '../../kernel/input.js'

// These are the fields of a standing party that its leader writes. Creating and editing both take
// them.

export const USUAL_SIZE = 5
const LARGEST_SIZE = 100

export const partyListing = z.object({
  description: optional(prose(LIMITS.note)),
  maxSize: omittable(integer(1, LARGEST_SIZE)),
  lookingFor: omittable(labels),
  requiredSkills: omittable(labels),
})

export function partyListingFields(
  t: PothosSchemaTypes.InputFieldBuilder<Types, 'InputObject'>,
): InputFieldMap {
  return {
    description: t.string({ description: 'What it is for.' }),
    maxSize: t.int({
      description: `The most places on its roster, the leader's included: ${USUAL_SIZE} at first, ${LARGEST_SIZE} at most.`,
    }),
    lookingFor: t.stringList({ description: 'The roles that it wants to fill.' }),
    requiredSkills: t.stringList({ description: 'What it asks of applicants.' }),
  }
}
