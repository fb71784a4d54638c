import { test } from 'vitest'
import { expect, expectAccessible, PHONE, useBrowser } from '../support/browser.js'
import { actThrough, button, region, send } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { readiness, runOnMessage } from '../support/runs.js'
import { say, takeInbox } from '../support/talk.js'

const MARKUP = '<img src=x onerror=alert(1)> **marsh**'
const FOLDER = '/home/me/project'

const guild = useGuild()
const open = useBrowser(guild)

const item = (page, name, hasText) => region(page, name).getByRole('listitem').filter({ hasText })
const need = (page, hasText) => item(page, 'Needs you', hasText)

function ask({ agent, run }, request) {
  const input = { kind: 'EXECUTE', title: 'Tidy up', directory: FOLDER, ...request }
  return agent.do('runRequestPermission', { id: run.id, input })
}

async function outcome({ agent }, { approval }) {
  return (await agent.query(`{ approval(id: "${approval.id}") { status note } }`)).approval
}

test('on a phone, a request is shown exactly, and is denied, allowed once or always', async () => {
  const world = await runOnMessage(guild)
  const page = await open(world.member, '/', PHONE)
  const long = `echo '${MARKUP}' ${'x'.repeat(600)}\nrm -rf ~/\u202Eevil`
  const hidden = await ask(world, { targets: [long] })
  const detail = '@@ -1,2 +1,2 @@\n # Notes\n-old\u00A0line\n+new line\n'
  const edit = await ask(world, { kind: 'EDIT', targets: [`${FOLDER}/notes.md`], detail })
  const tests = await ask(world, { targets: ['npm test'] })

  await expect(page.getByTitle(/^Needs you: /)).toHaveText('3')
  expect(await need(page, 'rm -rf').locator('pre').textContent()).toBe(
    long.replace('\u202E', '<U+202E>'),
  )
  await expect(need(page, 'rm -rf').locator('mark')).toHaveText('<U+202E>')
  await expect(need(page, 'rm -rf')).toContainText(`In the folder ${FOLDER}`)
  await expect(need(page, 'rm -rf')).toContainText(/Expires .*\(in (29|30) min/)
  await expect(button(need(page, 'rm -rf'), 'Always…')).toHaveCount(0)
  await expect(need(page, 'notes.md').locator('del')).toHaveText('-old<U+00A0>line')
  await expectAccessible(page)

  await button(need(page, 'rm -rf'), 'Add a note').click()
  await page.keyboard.type('不行')
  await button(need(page, 'rm -rf'), 'Deny').click()
  await expect(need(page, 'rm -rf')).toHaveCount(0)
  expect(await outcome(world, hidden)).toEqual({ status: 'DENIED', note: '不行' })

  await button(need(page, 'npm test'), 'Always…').click()
  await expect(page.getByRole('dialog')).toContainText(
    `Run exactly this commandnpm testIn the folder ${FOLDER}`,
  )
  await button(page.getByRole('dialog'), 'Cancel').click()
  expect((await outcome(world, tests)).status).toBe('PENDING')
  await actThrough(button(need(page, 'npm test'), 'Always…'))
  expect((await outcome(world, tests)).status).toBe('GRANTED')
  expect((await ask(world, { targets: ['npm test'] })).isAllowed).toBe(true)

  await need(page, 'notes.md').getByRole('link', { name: 'Open the run' }).click()
  await button(item(page, 'Waits for permission', 'notes.md'), 'Allow once').click()
  await expect(region(page, 'Waits for permission')).toHaveCount(0)
  expect((await outcome(world, edit)).status).toBe('GRANTED')

  await page.goto(`/roster/${world.agent.handle}?view=budget`)
  await expect(region(page, 'Standing rules').getByRole('listitem')).toHaveText([
    /npm test.*Last used/,
  ])
  await expect(region(page, 'Past requests').getByRole('listitem')).toHaveText([
    /^Allowed.*under a standing rule.*npm test/,
    /^Allowed.*made a standing rule.*npm test/,
    /^Allowed.*notes\.md/,
    /^Denied.*rm -rf.*不行/s,
  ])
  await expectAccessible(page)
})

test('a rule is added, applies at once, and is withdrawn', async () => {
  const world = await runOnMessage(guild)
  const page = await open(world.member, `/roster/${world.agent.handle}?view=budget`)
  await expect(region(page, 'Standing rules')).toContainText('It has no rule')

  await button(page, 'Add a rule').click()
  await page.getByLabel('Also with further plain arguments').check()
  await send(page, { Command: ' git log ', Folder: '~/project' })
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'Folder must be a whole path',
  )
  await expectAccessible(page)
  await send(page, { Folder: FOLDER })
  const rule = item(page, 'Standing rules', 'git log')
  await expect(rule).toContainText('with any further plain arguments')
  expect((await ask(world, { targets: ['git log --oneline'] })).isAllowed).toBe(true)

  // A tick that widened one kind of rule must not widen the kind that is chosen next.
  await button(page, 'Add a rule').click()
  await page.getByLabel('Also with further plain arguments').check()
  await page.getByLabel('Without asking, it may').selectOption('EDIT')
  await send(page, { 'Full path': `${FOLDER}/notes.md` })
  await expect(item(page, 'Standing rules', 'notes.md')).toContainText('Edit this file')

  await actThrough(button(rule, 'Withdraw'))
  await expect(rule).toHaveCount(0)
  expect((await ask(world, { targets: ['git log --oneline'] })).isAllowed).toBe(false)
})

test('a stranger’s message is shown as text, in Chinese too, and waits for a yes', async () => {
  const { member, agent } = await guild.memberWithAgent()
  await takeInbox(agent)
  const stranger = await guild.member('Mallory')
  await say(stranger, agent, MARKUP)
  await agent.attempt('runStart', { drivesModel: true })
  const isReady = async () => (await readiness(agent, 'drivesModel: true, waitSeconds: 0')).isReady

  const page = await open(member, '/', { locale: 'zh-CN' })
  const request = item(page, '待你处理', '让陌生人发起运行')
  await expect(request).toContainText(`${stranger.handle}${MARKUP}`)
  await expectAccessible(page)
  expect(await isReady()).toBe(false)

  await button(request, '允许一次').click()
  await expect(request).toHaveCount(0)
  expect(await isReady()).toBe(true)
})

test('older approvals cannot keep a run’s request out of sight, and it goes with its run', async () => {
  const world = await runOnMessage(guild)
  const { member, agent, delegationId, run } = world
  await member.do('delegationUpdate', { id: delegationId, input: { autonomy: 'SUPERVISED' } })
  for (let count = 0; count < 11; count++) {
    await agent.attempt('questPublish', { input: { title: `Quest ${count}` } })
  }
  await ask(world, { targets: ['npm test'] })

  const page = await open(member)
  await expect(need(page, 'npm test')).toHaveCount(1)
  await expect(page.getByTitle(/^Needs you: /)).toHaveText('11+')
  await page.goto('/runs')
  await expect(region(page, 'Working now')).toContainText('Waits for permission')

  await page.goto('/')
  await expect(need(page, 'npm test')).toHaveCount(1)
  await member.do('runStop', { id: run.id })
  await expect(need(page, 'npm test')).toHaveCount(0)
})
