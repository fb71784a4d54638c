import { describe, expect, test } from 'vitest'
import { MOST_WAITING } from '../../../src/guild/runs/permissions/ask.js'
import { permissionRequests, withdrawnRules } from '../../../src/guild/runs/permissions/sweeps.js'
import { DAY, later, MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { hiredAgent, obtain } from '../../support/hiring.js'
import {
  askPermission,
  command,
  PROJECT,
  rulesOf,
  setRule,
  waitingFor,
  waitingRun,
} from '../../support/permissions.js'
import { readiness, readRun, runOnMessage, startRun } from '../../support/runs.js'
import { newSecret, tablesHolding } from '../../support/stored-text.js'
import { inboxOf, say, takeInbox, until } from '../../support/talk.js'
import { readApproval } from '../approvals/asking.js'

const guild = useGuild()

function trailOf(approvalId) {
  return guild.sql(
    `SELECT action, actor_id, approver_id, subject_id, approval_status FROM audit.actions
     WHERE approval_id = $1 AND outcome = 'allowed' ORDER BY action`,
    [approvalId],
  )
}

describe('a permission request', () => {
  test('waits for the keeper, who reads exactly what is asked', async () => {
    const input = command('npm test\nnpm run lint', { detail: '{"timeout":5}' })
    const { member, run, id } = await waitingRun(guild, input)
    const fields = `kind delegation { id }
      permission { kind title targets directory detail viewerCanDecide run { id } }`
    expect(await waitingFor(member, fields)).toEqual([
      {
        kind: 'PERMISSION',
        delegation: null,
        permission: { ...input, viewerCanDecide: true, run: { id: run.id } },
      },
    ])
    expect(await inboxOf(member, 'approval { id }')).toEqual([{ approval: { id } }])
    expect(await readRun(member, run, 'waitsForPermission pendingApprovals { id }')).toEqual({
      waitsForPermission: true,
      pendingApprovals: [{ id }],
    })
  })

  test.each([
    ['approvalGrant', 'GRANTED'],
    ['approvalDeny', 'DENIED'],
  ])('is answered once by %s, which is audited and starts no run', async (action, status) => {
    const world = await waitingRun(guild)
    const { member, agent, run, id } = world
    await member.do(action, { id, note: 'As you see fit' })
    expect(await readApproval(agent, { id }, 'status note')).toEqual({
      status,
      note: 'As you see fit',
    })
    expect(await trailOf(id)).toMatchObject([
      { action, actor_id: member.id, approval_status: status },
      { action: 'runRequestPermission', actor_id: agent.id },
    ])
    expect(await inboxOf(member)).toEqual([])
    expect((await readiness(agent)).isReady).toBe(false)
    expect((await readRun(member, run, 'waitsForPermission')).waitsForPermission).toBe(false)
    expect((await askPermission(world, command('npm test'))).isAllowed).toBe(false)
  })

  test('that was granted cannot be denied after all, and the keeper is told what is left', async () => {
    const { member, id } = await waitingRun(guild)
    await member.do('approvalGrant', { id })
    expect((await member.refused('approvalDeny', { id })).message).toContain('Stop the run')
  })

  test('is decided by a sponsor without a delegation, and hidden from all others', async () => {
    const { sponsor, client, agent } = await hiredAgent(guild)
    const [{ id: ofSponsor } = {}] = await guild.sql(
      'SELECT id FROM delegations WHERE member_id = $1 AND agent_id = $2',
      [sponsor.id, agent.id],
    )
    if (ofSponsor) await sponsor.do('delegationRevoke', { id: ofSponsor })
    await takeInbox(agent)
    await say(client, agent, 'Please tidy up')
    const run = await startRun(agent)
    const { id } = (await askPermission({ agent, run }, command('ls'))).approval
    await setRule(sponsor, agent, { kind: 'READ', pattern: PROJECT })

    const moderator = await guild.moderator()
    for (const other of [client, moderator]) {
      expect(await readApproval(other, { id })).toBeNull()
      expect((await other.refused('approvalGrant', { id })).code).toBe('NOT_FOUND')
    }
    for (const asAgent of [run.runner, await obtain(moderator, agent)]) {
      expect((await readApproval(asAgent, { id }, 'permission { title }'))?.permission).toBeFalsy()
      expect(await rulesOf(asAgent, agent)).toEqual([])
      expect((await asAgent.refused('approvalGrant', { id })).code).toBe('FORBIDDEN')
    }
    expect(await readRun(moderator, run, 'waitsForPermission pendingApprovals { id }')).toEqual({
      waitsForPermission: true,
      pendingApprovals: [],
    })
    expect((await sponsor.do('approvalGrant', { id })).approval.status).toBe('GRANTED')
  })

  test('of an agent without a keeper is refused', async () => {
    const agent = await guild.freeAgent()
    await say(await guild.member(), agent, 'Hello')
    const { id } = await startRun(agent)
    const refusal = await agent.refused('runRequestPermission', { id, input: command('ls') })
    expect(refusal.message).toContain('no owner or sponsor')
  })

  test.each([
    ['runStop', 'member'],
    ['runComplete', 'agent'],
  ])('fails when %s ends its run, which can ask no more', async (action, sender) => {
    const world = await waitingRun(guild)
    const { member, agent, run, id } = world
    await world[sender].do(action, { id: run.id })
    expect((await readApproval(member, { id })).status).toBe('FAILED')
    expect(await inboxOf(member)).toEqual([])
    expect((await member.refused('approvalGrant', { id })).code).toBe('INVALID_TRANSITION')
    const again = { id: run.id, input: command('ls') }
    expect((await agent.refused('runRequestPermission', again)).code).toBe('INVALID_TRANSITION')
  })

  test('that meets the end of its run never stays waiting', async () => {
    const { member, agent, run } = await runOnMessage(guild)
    const ask = () => agent.attempt('runRequestPermission', { id: run.id, input: command('ls') })
    await Promise.all([ask(), ask(), member.do('runStop', { id: run.id }), ask(), ask()])
    expect(await waitingFor(member)).toEqual([])
  })

  test('cannot be granted once its run has fallen silent', async () => {
    const { member, id } = await waitingRun(guild)
    await guild.advance(2 * MINUTE, { fireTimers: false })
    expect((await member.refused('approvalGrant', { id })).code).toBe('INVALID_TRANSITION')
  })

  test('expires unanswered, and its run goes on', async () => {
    const { member, agent, run, id } = await waitingRun(guild)
    for (let minutes = 0; minutes < 30; minutes++) {
      await guild.advance(MINUTE, { fireTimers: minutes === 29 })
      await agent.do('runReport', { id: run.id })
    }
    await until(async () => (await inboxOf(member)).length === 0)
    expect((await readApproval(agent, { id })).status).toBe('EXPIRED')
    expect((await member.refused('approvalGrant', { id })).code).toBe('APPROVAL_EXPIRED')
    expect((await readiness(agent)).isReady).toBe(false)
  })

  test('is refused if it cannot be shown whole, poses as a stranger, or too many wait', async () => {
    const world = await runOnMessage(guild)
    const refused = (input) =>
      world.agent.refused('runRequestPermission', { id: world.run.id, input })
    expect((await refused(command('x'.repeat(20_001)))).field).toEqual(['input', 'targets', '0'])
    expect((await refused(command('ls', { targets: ['ls', 'ps'] }))).field).toEqual([
      'input',
      'targets',
    ])
    const detail = '\u202E'.repeat(30_000)
    expect((await refused(command('ls', { detail }))).field).toEqual(['input', 'detail'])
    expect((await refused(command('@eve', { kind: 'WAKE' }))).field).toEqual(['input', 'kind'])
    for (let asked = 0; asked < MOST_WAITING; asked++) await askPermission(world, command('ls'))
    expect((await refused(command('ls'))).code).toBe('LIMIT_REACHED')
  })
})

describe('a standing rule', () => {
  test('is made by "always", is audited at each use, and ends when it is withdrawn', async () => {
    const world = await waitingRun(guild)
    const { member, agent, id } = world
    await member.do('approvalGrant', { id, always: true })
    expect(await rulesOf(member, agent)).toEqual([
      { kind: 'EXECUTE', pattern: 'npm test', isPrefix: false, directory: PROJECT },
    ])

    const { isAllowed, rule, approval } = await askPermission(world, command('npm test'))
    expect({ isAllowed, status: approval.status }).toEqual({ isAllowed: true, status: 'GRANTED' })
    expect(await inboxOf(member)).toEqual([])
    expect(await trailOf(approval.id)).toMatchObject([
      {
        action: 'permissionRuleUse',
        actor_id: agent.id,
        approver_id: member.id,
        subject_id: rule.id,
      },
      { action: 'runRequestPermission' },
    ])
    expect(await readApproval(member, approval, 'permission { targets rule { id } }')).toEqual({
      permission: { targets: ['npm test'], rule: { id: rule.id } },
    })
    expect(await rulesOf(member, agent, 'lastUsedAt')).toEqual([{ lastUsedAt: expect.any(String) }])
    expect((await askPermission(world, command('npm test; rm -rf ~'))).isAllowed).toBe(false)

    await member.do('permissionRuleWithdraw', { id: rule.id })
    expect(await rulesOf(member, agent)).toEqual([])
    expect((await askPermission(world, command('npm test'))).isAllowed).toBe(false)
  })

  test('grants the waiting requests that it fits, and holds for no other agent', async () => {
    const edit = (path) => ({ kind: 'EDIT', title: 'Edit', targets: [path] })
    const world = await waitingRun(guild, edit(`${PROJECT}/a.ts`))
    const { approval: outside } = await askPermission(world, edit('/etc/hosts'))
    await setRule(world.member, world.agent, { kind: 'EDIT', pattern: PROJECT, isPrefix: true })
    expect((await readApproval(world.agent, world)).status).toBe('GRANTED')
    expect(await waitingFor(world.member, 'id')).toEqual([{ id: outside.id }])
    const other = await runOnMessage(guild)
    expect((await askPermission(other, edit(`${PROJECT}/a.ts`))).isAllowed).toBe(false)
  })

  test('is not made of a disguised request, which keeps waiting', async () => {
    const { member, id } = await waitingRun(guild, command('ls \u202Efdp.sh'))
    expect((await member.refused('approvalGrant', { id, always: true })).field).toEqual(['always'])
    expect(await waitingFor(member, 'permission { targets suggestedRule { kind } }')).toEqual([
      { permission: { targets: ['ls <U+202E>fdp.sh'], suggestedRule: null } },
    ])
  })
})

describe('a secret in a command', () => {
  test('is stored nowhere if it looks like a token, and makes no rule', async () => {
    const world = await runOnMessage(guild)
    const { member, agent } = world
    const text = `deploy --token ${agent.token}`
    await askPermission(world, command(text, { title: text, detail: text }))
    const input = { kind: 'EXECUTE', pattern: text, directory: PROJECT }
    const refusal = await member.refused('permissionRuleCreate', { agentId: agent.id, input })
    expect(refusal.field).toEqual(['input', 'pattern'])
    expect(await tablesHolding(guild, agent.token.split('.')[2])).toEqual([])
  })

  test('stays out of the log, and can be redacted, which ends its request and its rule', async () => {
    const secret = newSecret()
    const world = await waitingRun(guild, command(`login ${secret}`, { title: secret }))
    const { member, agent, id } = world
    await member.do('approvalGrant', { id, always: true })
    const { approval } = await askPermission(world, command('ls', { detail: secret }))
    expect(await tablesHolding(guild, secret)).toEqual(['permission_requests', 'permission_rules'])

    await member.do('textRedact', { id: agent.handle, text: secret })
    expect(await tablesHolding(guild, secret)).toEqual([])
    expect((await readApproval(member, approval)).status).toBe('FAILED')
    expect(await rulesOf(member, agent)).toEqual([])
  })

  test('is deleted after 30 days, and the answer stays', async () => {
    const secret = newSecret()
    const { member, agent, id } = await waitingRun(guild, command(`login ${secret}`))
    await member.do('approvalGrant', { id, always: true })
    await member.do('permissionRuleWithdraw', (await rulesOf(member, agent, 'id'))[0])

    async function sweepAfter(days) {
      for (const sweep of [permissionRequests, withdrawnRules]) {
        await sweep(guild.server.guild.database.prisma, later(guild.now(), days * DAY), 1000)
      }
      return tablesHolding(guild, secret)
    }
    expect(await sweepAfter(29)).toHaveLength(2)
    expect(await sweepAfter(30)).toEqual([])
    expect(await readApproval(member, { id }, 'status permission { title }')).toEqual({
      status: 'GRANTED',
      permission: null,
    })
  })
})
