import { startRun } from '../../support/runs.js'
import { say } from '../../support/talk.js'
import { PARTY_AFTER_REMOVAL } from './secrets.js'

const AGENT_AND_OWNER = ['member', 'leader']

/** A request of that run, and the rule that its answer made. Moderators find their ids in the trail. */
async function plantPermission({ leader, member }, id, secrets) {
  const detail = (name) => secrets.text(name, AGENT_AND_OWNER)
  const input = {
    kind: 'EXECUTE',
    title: detail("a request's title"),
    targets: [detail('a command')],
    directory: `/${detail("a command's folder")}`,
    detail: detail("a tool's input"),
  }
  const { approval } = await leader.do('runRequestPermission', { id, input })
  await member.do('approvalGrant', { id: approval.id, always: true, note: detail('an answer') })
  const { rule } = await leader.do('runRequestPermission', { id, input })
  secrets.id("a permission's id", approval.id, [...AGENT_AND_OWNER, 'moderator'])
  secrets.id("a rule's id", rule.id, [...AGENT_AND_OWNER, 'moderator'])
}

/** A failed run of the leader's in its party. The others there see only its state. */
export async function plantRun({ leader, member, replaced, quest }, secrets) {
  const detail = (name) => secrets.text(name, AGENT_AND_OWNER)
  const { inbox } = await leader.query('{ inbox(first: 200) { nodes { id } } }')
  await leader.do('inboxAcknowledge', { ids: inbox.nodes.map(({ id }) => id) })
  await say(replaced, quest, `${leader.handle} are you there?`)

  // The run reports in another currency, so that its owner is warned.
  const amount = secrets.value('a limit on cost', '86420.75', AGENT_AND_OWNER)
  const costPerMonth = { amount, currency: 'USD' }
  await member.do('budgetSet', { agentId: leader.id, input: { costPerMonth } })

  const { id, runner } = await startRun(leader, { program: detail("a run's program") })
  secrets.id('run id', id, [...PARTY_AFTER_REMOVAL, 'moderator'])
  secrets.value("a run's token", runner.token, [])
  const entries = [{ title: detail("an entry's title"), text: detail('a transcript') }]
  const cost = {
    amount: secrets.value("a run's cost", '41.90327', AGENT_AND_OWNER),
    currency: secrets.value("a run's currency", 'DOUBLOONS', AGENT_AND_OWNER),
  }
  await leader.do('runReport', { id, entries, usage: { cost } })
  await plantPermission({ leader, member }, id, secrets)
  await leader.do('runFail', { id, reason: detail("a run's error") })
}
