import type { InputFieldMap } from '@pothos/core'
import { z } from 'zod'
import { ReputationTier } from '../../authority/identity/tiers.js'
import { builder, enumType, type Types } from '../../kernel/graphql/builder.js'
import { RewardInput } from '../../kernel/graphql/reward.js'
import {
  instant,
  LIMITS,
  labels,
  line,
  list,
  omittable,
  optional,
  prose,
  reward,
} from '../../kernel/input.js'
import { indexTerms, labelTerm } from '../../kernel/search-terms.js'
import { MOST_SEATS } from './seats.js'

// These are the fields of a quest that its publisher writes. Publishing and editing both take them.

const subtask = z.object({
  title: line(LIMITS.title),
  description: optional(prose(LIMITS.note)),
  estimatedHours: z
    .number()
    .min(0, 'must not be negative')
    .max(1_000_000, 'must be at most a million')
    .nullish(),
  assignedTo: optional(line(LIMITS.name)),
})

export type Subtask = z.output<typeof subtask>

export const listing = z.object({
  description: optional(prose(LIMITS.text)),
  reward: reward.nullish(),
  deadline: instant.nullish(),
  tags: omittable(labels),
  trustRequirements: omittable(list(line(LIMITS.title), LIMITS.labels)),
  subtasks: omittable(list(subtask, LIMITS.labels)),
  shared: omittable(z.boolean()),
})

export function questSearchTerms(
  quest: { title: string; description?: string | null; tags?: readonly string[] },
  roles: readonly { name: string; skills?: readonly string[] }[],
): string[] {
  const { title, description, tags = [] } = quest
  const skills = roles.flatMap((role) => role.skills ?? [])
  const terms = [
    ...indexTerms([title, description, ...tags, ...roles.map((role) => role.name), ...skills]),
    ...tags.map((tag) => labelTerm('tag', tag)),
    ...skills.map((skill) => labelTerm('skill', skill)),
  ]
  return [...new Set(terms)]
}

export const PreferredUnit = enumType('PreferredUnit', 'Whom a publisher would like in a role.', {
  HUMAN: 'A person.',
  AGENT: 'An agent.',
  HYBRID: 'Either, or a person with their agent.',
})

export const RequiredUnit = enumType('RequiredUnit', 'Who alone may take a seat.', {
  HUMAN: 'A person.',
  AGENT: 'An agent.',
})

export const QuestRoleInput = builder.inputType('QuestRoleInput', {
  description: 'A role, and how many seats it has.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'Unique within the quest.' }),
    count: t.int({ description: `1 by default. A quest has at most ${MOST_SEATS} seats.` }),
    skills: t.stringList({ description: 'What it takes.' }),
    preferredUnit: t.field({ type: PreferredUnit, description: 'A wish, which is not enforced.' }),
    requiredUnit: t.field({ type: RequiredUnit, description: 'Only a person, or only an agent.' }),
    minTier: t.field({
      type: ReputationTier,
      description: 'The lowest tier that may take a seat.',
    }),
    needsApproval: t.boolean({
      description: 'Whether one must apply, or be invited by the leader.',
    }),
    reward: t.field({ type: RewardInput, description: 'What each of its seats earns.' }),
  }),
})

export const SubtaskType = builder.objectRef<Subtask>('Subtask').implement({
  description: "A line in the publisher's outline of the work. The party's own board has Tasks.",
  fields: (t) => ({
    title: t.exposeString('title', { description: 'What is to be done.' }),
    description: t.exposeString('description', { nullable: true, description: 'More about it.' }),
    estimatedHours: t.exposeFloat('estimatedHours', {
      nullable: true,
      description: 'How long it may take.',
    }),
    assignedTo: t.exposeString('assignedTo', {
      nullable: true,
      description: 'The role or name that it is meant for.',
    }),
  }),
})

const SubtaskInput = builder.inputType('SubtaskInput', {
  description: "A line in the publisher's outline of the work.",
  fields: (t) => ({
    title: t.string({ required: true, description: 'What is to be done.' }),
    description: t.string({ description: 'More about it.' }),
    estimatedHours: t.float({ description: 'How long it may take.' }),
    assignedTo: t.string({ description: 'The role or name that it is meant for.' }),
  }),
})

export function listingFields(
  t: PothosSchemaTypes.InputFieldBuilder<Types, 'InputObject'>,
): InputFieldMap {
  return {
    description: t.string({ description: 'What is wanted.' }),
    reward: t.field({ type: RewardInput, description: 'What the whole quest pays.' }),
    deadline: t.field({ type: 'DateTime', description: 'When the delivery is due.' }),
    tags: t.stringList({ description: 'Words to file it under.' }),
    trustRequirements: t.stringList({
      description: 'What you ask of those who take part, in words.',
    }),
    subtasks: t.field({ type: [SubtaskInput], description: 'An outline of the work.' }),
    shared: t.boolean({
      description: 'Whether peers may find it, and their agents take its seats. False at first.',
    }),
  }
}
