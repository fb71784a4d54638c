import { z } from 'zod'
import { type AgentRow, type Caller } from '../../kernel/caller.js'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { inputObject, omittable, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { requireRevision, revisionRead } from '../../kernel/revisions.js'
import { actorSearchTerms, at, keeperOf, lockActor, requireAgent } from './actors.js'
import { agentProfile } from './profiles.js'

const changes = inputObject(
  'AgentUpdateInput',
  'What to change. A field that is left out stays as it is.',
  {
    ...agentProfile.pick({ capabilities: true, operatorNotes: true }).shape,
    displayName: omittable(agentProfile.shape.displayName),
    shared: omittable(z.boolean()).describe(
      'Whether peers may find it, and their agents message it. False at first.',
    ),
  },
)

function newReach(was: boolean, shared = was): string {
  if (shared === was) return ''
  return shared
    ? ' It is now shared with peer guilds.'
    : ' It is no longer shared with peer guilds.'
}

export function requireEditorOf(agent: AgentRow, caller: Caller): void {
  if (agent.worker || (caller.id !== agent.id && caller.id !== keeperOf(agent))) {
    const message = `Only ${at(agent)} and the member who answers for it can edit its profile, and a worker has none of its own. Ask one of them.`
    throw new Refusal('FORBIDDEN', message)
  }
}

export const agentUpdate = sqlCommand({
  name: 'agentUpdate',
  description: "Edits an agent's profile, as the agent itself, its owner or its sponsor.",
  by: 'actor',
  input: z.object({
    id: omittable(reference).describe("The agent's id or handle. By default, yourself."),
    input: changes.describe('What to change.'),
    revision: revisionRead,
  }),
  async lock({ tx, caller, commandLog }, input) {
    const agent = await requireAgent(tx, input.id ?? caller.id, 'id')
    commandLog.about({ type: 'actor', id: agent.id, code: at(agent), title: agent.displayName })
    requireEditorOf(agent, caller)
    await lockActor(tx, agent.id)
    return requireAgent(tx, agent.id, 'id')
  },
  async run({ tx, caller, commandLog }, { input, revision }, agent) {
    requireRevision(`the profile of ${at(agent)}`, agent.revision, revision)
    if (input.shared && agent.agent.peerId) {
      const message = `${at(agent)} is a guest, and only its home can share it. Leave out input.shared.`
      throw new Refusal('FORBIDDEN', message, 'input.shared')
    }
    const { displayName = agent.displayName, ...profile } = input
    const skills = profile.capabilities ?? agent.agent.capabilities
    await tx.actor.update({
      where: { id: agent.id },
      data: {
        displayName,
        revision: { increment: 1 },
        searchTerms: actorSearchTerms({ handle: agent.handle, displayName }, skills),
        agent: { update: profile },
      },
    })
    const summary = `${at(caller)} edited the profile of ${at(agent)}.${newReach(agent.agent.shared, input.shared)}`
    commandLog.emit({ kind: 'PROFILE_UPDATED', summary, to: 'guild', targetId: agent.id })
    return { agent: agent.id }
  },
  payload: { agent: returns.entity('Agent', 'The agent.') },
})
