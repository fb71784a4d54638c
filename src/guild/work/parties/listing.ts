import { z } from 'zod'
import { integer, LIMITS, labels, omittable, optional, prose } from '../../kernel/input.js'

// These are the fields of a standing party that its leader writes. Creating and editing both take
// them.

export const USUAL_SIZE = 5
const LARGEST_SIZE = 100

export const partyListing = z.object({
  description: optional(prose(LIMITS.note)).describe('What it is for.'),
  maxSize: omittable(integer(1, LARGEST_SIZE)).describe(
    `The most places on its roster, the leader's included: ${USUAL_SIZE} at first, ${LARGEST_SIZE} at most.`,
  ),
  lookingFor: omittable(labels).describe('The roles that it wants to fill.'),
  requiredSkills: omittable(labels).describe('What it asks of applicants.'),
})
