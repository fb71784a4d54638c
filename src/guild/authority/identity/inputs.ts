import type { InputFieldMap } from '@pothos/core'
import { builder, type Types } from '../../kernel/graphql/builder.js'
import { AgentAutonomy } from '../delegations/enums.js'
import { AgentClassification, MemberRole } from './enums.js'

type InputFields = PothosSchemaTypes.InputFieldBuilder<Types, 'InputObject'>

const HANDLE = 'Unique, in any script. Made from the display name if left out.'

export function memberDescription(t: InputFields): InputFieldMap {
  return {
    role: t.field({ type: MemberRole, description: 'HYBRID at first. Not MODERATOR.' }),
    bio: t.string({ description: 'A few words about the person.' }),
    specialties: t.stringList({ description: 'What the person is good at.' }),
    homeRegion: t.string({ description: 'Where the person is.' }),
  }
}

export function agentDescription(t: InputFields): InputFieldMap {
  return {
    capabilities: t.stringList({ description: 'What the agent can do.' }),
    operatorNotes: t.string({ description: 'What others should know about how it is run.' }),
  }
}

export const MemberInput = builder.inputType('MemberInput', {
  description: 'A new member.',
  fields: (t) => ({
    displayName: t.string({ required: true, description: 'The name to show.' }),
    handle: t.string({ description: HANDLE }),
    ...memberDescription(t),
  }),
})

export const AgentInput = builder.inputType('AgentInput', {
  description: 'A new agent.',
  fields: (t) => ({
    displayName: t.string({ required: true, description: 'The name to show.' }),
    handle: t.string({ description: HANDLE }),
    classification: t.field({
      type: AgentClassification,
      description: 'By default PERSONAL with a member, and FREE_AGENT without.',
    }),
    autonomy: t.field({
      type: AgentAutonomy,
      description:
        "Where its first delegation starts: DELEGATED by default. An invite's value wins.",
    }),
    ...agentDescription(t),
  }),
})
