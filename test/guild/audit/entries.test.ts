import { expect, test } from 'vitest'
import { spawnWorker, useStory } from './story.js'

const story = useStory()
const { guild } = story

const FIELDS = `
  id occurredAt action outcome errorCode actor { handle } chain onBehalfOf { handle }
  delegation { id } scope scopeGrantedBy { handle } scopeGrantedAt scopeGrantedHow autonomy
  approval { id } approver { handle } credentialId subjectType subjectId subjectCode subjectTitle`

async function entries(reader, filter = '', fields = FIELDS) {
  const query = `{ auditEntries(first: 200 ${filter}) { nodes { ${fields} } } }`
  return (await reader.query(query)).auditEntries.nodes
}

async function briefly(reader, filter = '') {
  const nodes = await entries(reader, filter, 'action outcome actor { handle }')
  return nodes.map(({ actor, action, outcome }) => `${actor?.handle} ${action} ${outcome}`)
}

function asEntry(row) {
  const named = (handle) => handle && { handle }
  const identified = (id) => id && { id }
  return {
    id: row.id,
    occurredAt: row.occurred_at.toISOString(),
    action: row.action,
    outcome: row.outcome.toUpperCase(),
    errorCode: row.error_code,
    actor: named(row.actor_handle),
    chain: row.chain,
    onBehalfOf: named(row.on_behalf_of_handle),
    delegation: identified(row.delegation_id),
    scope: row.scope,
    scopeGrantedBy: named(row.scope_granted_by_handle),
    scopeGrantedAt: row.scope_granted_at?.toISOString() ?? null,
    scopeGrantedHow: row.scope_granted_how?.toUpperCase().replace('-', '_') ?? null,
    autonomy: row.autonomy,
    approval: identified(row.approval_id),
    approver: named(row.approver_handle),
    credentialId: row.credential_id,
    subjectType: row.subject_type,
    subjectId: row.subject_id,
    subjectCode: row.subject_code,
    subjectTitle: row.subject_title,
  }
}

test('a moderator reads what the view holds, row for row', async () => {
  const rows = await guild.sql('SELECT * FROM audit.actions ORDER BY position')
  expect(await entries(story.moderator)).toEqual(rows.map(asEntry))
})

test("a member reads the view's rows for all that was done for them", async () => {
  const rows = await guild.sql(
    "SELECT * FROM audit.actions WHERE 'mira' IN (actor_handle, on_behalf_of_handle) ORDER BY position",
  )
  expect(await entries(story.mira, 'actorId: "@mira"')).toEqual(rows.map(asEntry))
})

test('an owner sees the refusals that came before any delegation was looked at', async () => {
  expect(await briefly(story.mira, 'actorId: "@scout" outcome: DENIED')).toEqual([
    'scout approvalGrant DENIED',
    'scout/一条 questDeliver DENIED',
  ])
})

test('a member sees what a moderator did to them and to their agent', async () => {
  expect(await briefly(story.brathon, 'actorId: "@moderator"')).toEqual([
    'moderator credentialIssue ALLOWED',
    'moderator actorSuspend ALLOWED',
    'moderator actorReinstate ALLOWED',
  ])
})

test("a member sees nothing of another member's side, even in a shared quest", async () => {
  expect(await briefly(story.brathon, 'actorId: "@scout"')).toEqual([])
  expect(await briefly(story.brathon, `delegationId: "${story.delegations.scout}"`)).toEqual([])
  expect(await briefly(story.brathon, `questId: "${story.quest.code}"`)).toEqual([
    'orion questPublish ALLOWED',
    'orion taskCreate ALLOWED',
    'orion messageSend ALLOWED',
    'orion questUpdate ALLOWED',
  ])
})

test("a member sees a free agent's acts for them, and no others", async () => {
  expect(await briefly(story.mira, 'actorId: "@rover"')).toEqual([
    'rover questPublish ALLOWED',
    'rover questPublish DENIED',
    'rover questPublish DENIED',
  ])
})

test('an agent sees the changes to its delegation', async () => {
  const trail = await briefly(story.rover, `delegationId: "${story.delegations.rover}"`)
  expect(trail.filter((entry) => entry.startsWith('mira'))).toEqual([
    'mira delegationGrant ALLOWED',
    'mira delegationPause ALLOWED',
    'mira delegationResume ALLOWED',
    'mira delegationRevoke ALLOWED',
  ])
})

test('a filter takes one worker, or one command', async () => {
  expect(await briefly(story.scout, `actorId: "${story.underWorker.id}"`)).toEqual([
    'scout/二条 taskStart ALLOWED',
    'scout/二条 taskComplete ALLOWED',
  ])
  expect(await briefly(story.scout, 'action: "questAccept"')).toEqual([
    'scout questAccept PENDING',
    'scout questAccept ALLOWED',
  ])
})

test('an observer sees nothing, and a worker only its own acts', async () => {
  const observer = await guild.withToken((await story.mira.do('observerTokenCreate')).token)
  expect(await briefly(observer)).toEqual([])

  const worker = await spawnWorker(story.scout, { scopes: [], partyIds: [story.quest.partyId] })
  await worker.refused('questPublish', { input: { title: 'A quest of my own' } })
  expect(await briefly(worker)).toEqual(['scout/一条 questPublish DENIED'])
})

test("a task's title is kept from a moderator who is not inspecting its party", async () => {
  const { code } = await story.moderator.do('inviteCreate', {
    input: { kind: 'MEMBER', role: 'MODERATOR' },
  })
  const member = { displayName: 'Second' }
  const other = await guild.withToken(
    (await guild.anonymous.do('memberClaim', { code, member })).token,
  )
  const [entry] = await entries(other, 'action: "taskStart"', 'subjectTitle explanation')
  expect(entry.subjectTitle).toBeNull()
  expect(entry.explanation).toContain(story.task.code)
  expect(entry.explanation).not.toContain(story.task.title)
})
