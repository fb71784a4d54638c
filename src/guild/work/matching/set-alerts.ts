import { z } from 'zod'
import { at, keeperOf, requireAgent } from '../../authority/identity/actors.js'
import { agentRevisionRead, reviseAgent } from '../../authority/identity/revise.js'
import { sqlCommand } from '../../kernel/command.js'
import { decide } from '../../kernel/deciding/decide.js'
import { builder } from '../../kernel/graphql/builder.js'
import { returns } from '../../kernel/graphql/payload.js'
import { omittable, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { ALERTS_PER_QUEST } from './alerts.js'

sqlCommand({
  name: 'seatAlertsSet',
  description: `Asks for an inbox item when a new seat wants one of an agent's capabilities. Each quest tells ${ALERTS_PER_QUEST} of those that fit best.`,
  by: 'actor',
  input: z.object({
    agentId: omittable(reference).describe(
      'An agent that you own or sponsor. By default, yourself.',
    ),
    enabled: z.boolean().describe('On or off.'),
    revision: agentRevisionRead,
  }),
  async lock({ tx, caller, commandLog }, { agentId }) {
    const agent = await requireAgent(tx, agentId ?? caller.id, 'agentId')
    commandLog.about({ type: 'actor', id: agent.id, code: at(agent), title: agent.displayName })
    if (agent.worker || (caller.id !== agent.id && caller.id !== keeperOf(agent))) {
      const message = `Only ${at(agent)} and the member who answers for it can set its alerts, and a worker has none. Ask one of them.`
      throw new Refusal('FORBIDDEN', message)
    }
    return agent
  },
  async run(act, { enabled, revision }, agent) {
    const { tx, caller, commandLog } = act
    await decide(act, (step) => reviseAgent(step, agent, revision))
    await tx.agent.update({ where: { id: agent.id }, data: { seatAlerts: enabled } })
    const summary = `${at(caller)} turned seat alerts ${enabled ? 'on' : 'off'} for ${at(agent)}.`
    commandLog.emit({ kind: 'PROFILE_UPDATED', summary, to: 'guild', targetId: agent.id })
    return { agent: agent.id }
  },
  payload: { agent: returns.entity('Agent', 'The agent.') },
})

builder.objectField('Agent', 'seatAlerts', (t) =>
  t.boolean({
    description: 'Whether it is told of new seats that fit it.',
    resolve: ({ agent }) => agent.seatAlerts,
  }),
)
