import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { issueCredential } from '../../authority/identity/credentials.js'
import { agentProfile, createAgent } from '../../authority/identity/profiles.js'
import { nothingToLock, sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'

const serviceProfile = agentProfile.refine(
  ({ classification = 'GUILD_SERVICE' }) => classification === 'GUILD_SERVICE',
  { path: ['classification'], error: 'must be GUILD_SERVICE, or left out' },
)

sqlCommand({
  name: 'serviceAgentCreate',
  description:
    'As a moderator, creates an agent that belongs to the guild. You become its sponsor.',
  by: 'moderator',
  secret: true,
  input: z.object({ input: serviceProfile.describe('The agent.') }),
  lock: nothingToLock,
  async run(act, { input }) {
    const { caller, commandLog } = act
    const autonomy = input.autonomy ?? 'AUTONOMOUS'
    const place = { classification: 'GUILD_SERVICE', autonomy, sponsorId: caller.id } as const
    const agent = await createAgent(act, input, place, 'input')
    commandLog.about(
      { type: 'actor', id: agent.id, code: at(agent), title: agent.displayName },
      { targetId: agent.id },
    )
    const summary = `${at(caller)} created the guild service ${at(agent)}.`
    commandLog.emit({ kind: 'AGENT_JOINED', summary, to: 'guild' })
    const { token } = await issueCredential(act, agent, { issuedById: caller.id })
    return { agent: agent.id, token }
  },
  payload: {
    agent: returns.entity('Agent', 'The new agent.'),
    token: returns.string('Its token. It is shown only here.'),
  },
})
