import { test } from 'vitest'
import { MINUTE } from '../../src/platform/clock.js'
import { expect, expectAccessible, PHONE, useBrowser } from '../support/browser.js'
import { actThrough, button, region } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { hiredAgent } from '../support/hiring.js'
import { addTask, questAtWork } from '../support/quests.js'
import { startRun } from '../support/runs.js'
import { say, takeInbox } from '../support/talk.js'
import { usd } from '../support/teams.js'

const MARKUP = '<img src=x onerror=alert(1)> **marsh** [link](https://example.com)'
const TITLE = 'Draw the north shore'

const guild = useGuild()
const open = useBrowser(guild)

const row = (scope, hasText) => scope.getByRole('listitem').filter({ hasText })
const transcript = (page) => page.getByRole('log', { name: 'Entries' })

/** A person's agent in a run for a task, and someone else who is in the party. */
async function runAtWork(agentName = 'ORION') {
  const { member, agent } = await guild.memberWithAgent({ agentName })
  const colleague = await guild.member('Mira')
  const quest = await questAtWork(member, [agent, colleague])
  await takeInbox(agent)
  await takeInbox(member)
  const task = await addTask(member, quest, { title: TITLE, assigneeId: agent.id })
  return { member, agent, colleague, quest, task, run: await startRun(agent) }
}

async function reportLines(agent, { id }, from, to) {
  for (let first = from; first <= to; first += 200) {
    const length = Math.min(200, to - first + 1)
    const entries = Array.from({ length }, (_, index) => ({ text: `line ${first + index}.\n` }))
    await agent.do('runReport', { id, entries })
  }
}

test('a person sees who is working, watches the run, stops it, and changes their mind', async () => {
  const { member, agent, quest, task, run } = await runAtWork('Altair')
  const page = await open(member)
  await expect(row(region(page, 'Agents'), 'Altair')).toContainText('Working')
  await expect(row(region(page, 'Working now'), TITLE)).toContainText('Cost unknown')
  await expectAccessible(page)
  await region(page, 'Working now').getByRole('link', { name: TITLE }).click()
  await expect(transcript(page)).toHaveText('The agent has reported nothing yet.')

  const entries = [
    { kind: 'MESSAGE', text: MARKUP.slice(0, 7) },
    { kind: 'MESSAGE', text: MARKUP.slice(7) },
    { text: 'A line that was cu' },
    { text: 't in two\n' },
    { kind: 'TOOL_CALL', title: 'bash', text: 'npm test' },
    { kind: 'TOOL_RESULT', title: 'bash', text: `${'ok\n'.repeat(40)}40 passed` },
    {
      kind: 'DIFF',
      title: 'src/shore.ts',
      text: '@@ -1,2 +1,2 @@\n same\n-south\n+north\u001b[0m\n',
    },
    { kind: 'ERROR', text: '\u001b[31mThe tide came in\u001b[0m' },
  ]
  const usage = { cost: usd('0.0135'), inputTokens: 1200 }
  await agent.do('runReport', { id: run.id, entries, usage })
  await expect(transcript(page).locator('pre').first()).toHaveText(MARKUP)
  await expect(transcript(page).locator('pre').nth(1)).toHaveText('A line that was cut in two')
  await expect(transcript(page).locator('img, a, strong')).toHaveCount(0)
  await expect(transcript(page).getByRole('deletion')).toHaveText('-south')
  await expect(transcript(page).getByRole('insertion')).toHaveText('+north<U+001B>[0m')
  await expect(transcript(page).getByText('The tide came in', { exact: true })).toBeVisible()
  await expect(transcript(page)).not.toContainText('40 passed')
  await expect(page.getByText('0.0135 USD')).toBeVisible()
  await expect(page.getByText('1,200 in', { exact: true })).toBeVisible()
  await button(page, 'Show all').click()
  await expect(transcript(page)).toContainText('40 passed')
  await expectAccessible(page)

  const input = {
    kind: 'EXECUTE',
    title: 'Run the tests',
    targets: ['npm test'],
    directory: '/project',
  }
  await agent.do('runRequestPermission', { id: run.id, input })
  const roster = await open(member, '/roster?view=agents')
  await expect(roster.getByRole('row', { name: /Altair/ })).toContainText('Waits for permission')

  await actThrough(button(page, 'Stop'))
  await expect(page.getByText('Someone stopped it. Its work is parked')).toBeVisible()
  await agent.attempt('runReport', { id: run.id, entries: [{ text: 'Its last words.' }] })
  await expect(transcript(page)).toContainText('Its last words.')
  await expect(button(page, 'Stop')).toHaveCount(0)
  await button(page, 'Retry').click()
  await expect(button(page, 'Retry')).toHaveCount(0)
  await startRun(agent)

  for (const path of [`/tasks/${task.code}`, `/quests/${quest.code}`, `/roster/${agent.handle}`]) {
    await page.goto(path)
    await expect(region(page, 'Runs').getByRole('listitem')).toHaveText([
      /^Running.*Cost unknown/,
      /^Stopped.*0\.0135 USD/,
    ])
  }
})

test('the party sees only the state and is told why, and others see nothing', async () => {
  const { member, agent, colleague, run } = await runAtWork()
  const report = { entries: [{ text: 'A private file.' }], usage: { cost: usd(7) } }
  await agent.do('runReport', { id: run.id, ...report })
  const page = await open(colleague, `/runs/${run.id}`)
  await expect(region(page, 'Transcript')).toContainText('only for the agent’s owner or sponsor')
  await expect(page.locator('main')).toContainText('Running')
  await expect(page.locator('main')).not.toContainText(/A private file|USD|Cost unknown/)

  const stranger = await open(await guild.member(), `/runs/${run.id}`)
  await expect(stranger.locator('h1')).toHaveText('Not found')
  const wall = await open(await guild.withToken((await member.do('observerTokenCreate')).token))
  await expect(region(wall, 'Agents')).toContainText('ORION')
  await expect(wall.getByRole('link', { name: 'Runs' })).toHaveCount(0)
  await expect(region(wall, 'Working now')).toHaveCount(0)
})

test('a transcript of 5,000 entries follows its end, stays where it is read, and has no gap', async () => {
  const { member, agent, run } = await runAtWork()
  await reportLines(agent, run, 1, 4000)
  const page = await open(member, `/runs/${run.id}`)
  const line = (number) => transcript(page).locator(`pre:text-is("line ${number}.")`)
  const shown = transcript(page).locator('article')
  await expect(line(4000)).toBeInViewport()
  await expect(shown).toHaveCount(200)

  await page.route('**/graphql', (route) => route.abort())
  await reportLines(agent, run, 4001, 4500)
  await expect(page.getByText('The transcript could not be read.')).toBeVisible()
  await page.unrouteAll()
  await expect(line(4500)).toBeInViewport()

  await button(page, 'Show all earlier entries').click()
  await expect(shown).toHaveCount(4500)
  await reportLines(agent, run, 4501, 4900)
  await expect(shown).toHaveCount(4900)
  await expect(line(3801)).toBeInViewport()

  await button(page, 'Jump to the latest').click()
  await expect(line(4900)).toBeInViewport()
  await line(4700).scrollIntoViewIfNeeded()
  await expect(button(page, 'Jump to the latest')).toBeVisible()
  await reportLines(agent, run, 4901, 5001)
  await expect(page.getByText('This transcript reached its size limit')).toBeVisible()
  await expect(line(5000)).toBeAttached()
  await expect(line(4700)).toBeInViewport()
  const texts = await shown.locator('pre').evaluateAll((all) => all.map((each) => each.textContent))
  expect(texts.slice(0, 5000)).toEqual(Array.from({ length: 5000 }, (_, at) => `line ${at + 1}.`))
})

test('a redaction reaches a transcript that is on screen', async () => {
  const { member, agent, quest, run } = await runAtWork()
  await agent.do('runReport', { id: run.id, entries: [{ text: 'The door code is heron-42.' }] })
  const page = await open(member, `/runs/${run.id}`)
  await expect(transcript(page)).toContainText('heron-42')
  await addTask(member, quest, { description: 'Use heron-42.' })
  await (await guild.moderator()).do('textRedact', { id: quest.id, text: 'heron-42' })
  await expect(transcript(page)).not.toContainText('heron-42')
  await expect(transcript(page)).toContainText('The door code is')
})

test('a redaction also reaches a reader who is not told of it', async () => {
  const { sponsor, agent } = await hiredAgent(guild)
  const leader = await guild.member()
  const quest = await questAtWork(leader, [agent])
  await takeInbox(agent)
  const { message } = await say(leader, quest, `${agent.handle} The door code is heron-43.`)
  const run = await startRun(agent)
  await agent.do('runReport', { id: run.id, entries: [{ kind: 'PROMPT', text: message.text }] })
  const page = await open(sponsor, `/runs/${run.id}`)
  await expect(transcript(page)).toContainText('heron-43')
  await leader.do('messageRedact', { id: message.id })
  await expect(transcript(page)).not.toContainText('heron-43')
})

test('an agent that its budget holds says so, and leads to the budget', async () => {
  const { member, agent, run } = await runAtWork('Mizar')
  await agent.do('runFail', { id: run.id, reason: 'Closed.', kind: 'INTERRUPTED' })
  const page = await open(member, '/roster?view=agents&q=Mizar')
  await member.do('budgetSet', { agentId: agent.id, input: { runsPerDay: 1 } })
  await page.getByRole('link', { name: 'At its budget', exact: true }).click()
  await button(page, 'Change budget').click()
  const form = page.getByRole('dialog')
  await form.getByLabel('Runs a day').fill('5')
  await form.getByLabel('Cost a month').fill('20')
  await form.getByLabel('Currency').fill('＄')
  await button(form, 'Save').click()
  await expect(page.locator('main')).toContainText('20 USD')
  await expect(page.getByText('At its budget')).toHaveCount(0)
})

test('on a phone, failures reach the owner with the error and a retry', async () => {
  const { member, agent, run } = await runAtWork('Vega')
  const page = await open(member, '/', PHONE)
  const needs = region(page, 'Needs you')
  const vega = row(region(page, 'Agents'), 'Vega')
  const fail = ({ id }, kind = 'ERROR') => agent.do('runFail', { id, kind, reason: MARKUP })

  await fail(run)
  await expect(vega).toContainText('Last run failed')
  await fail(await startRun(agent))
  await fail(await startRun(agent))
  await expect(vega).toContainText('Stuck')
  await expect(row(needs, 'Work left undone')).toContainText(MARKUP)
  await expect(needs.getByRole('listitem')).toHaveCount(1)
  await expect(page.getByTitle(/^Needs you: /)).toHaveText('1')
  await expectAccessible(page)
  await button(needs, 'Retry').click()
  await expect(needs).toContainText('Nothing waits for your decision.')

  await fail(await startRun(agent), 'QUOTA')
  await expect(vega).toContainText('Out of quota')
  await expect(row(needs, 'Out of quota')).toContainText(/may try again from .*\d:\d\d/)
  await button(needs, 'Retry').click()
  await expect(needs).toContainText('Nothing waits for your decision.')

  await fail(await startRun(agent), 'SIGN_IN')
  await expect(vega).toContainText('Needs signing in')
  await expect(needs).toContainText('must be signed in to its model account')
  await button(needs, 'Dismiss').click()
  await expect(needs).toContainText('Nothing waits for your decision.')

  await page.goto('/runs')
  const past = region(page, 'Past runs')
  await expect(past.getByRole('listitem')).toHaveCount(5)
  await page.getByLabel('Outcome').selectOption('Parked')
  await expect(past.getByRole('listitem')).toHaveText([/must be signed in/])
  await expectAccessible(page)
  await button(past, 'Retry').click()
  await expect(past).toContainText('No run that you may see matches.')
})

test('past runs are filtered by agent and quest', async () => {
  const { member, agent, quest, run } = await runAtWork('Lyra')
  await agent.do('runFail', { id: run.id, reason: 'No.', kind: 'SIGN_IN' })
  await say(member, agent, 'Are you there?')
  await agent.do('runComplete', { id: (await startRun(agent)).id })
  const page = await open(member, '/runs')
  const rows = region(page, 'Past runs').getByRole('listitem')
  await page.getByRole('combobox', { name: 'Agent' }).fill('Lyra')
  await page.getByRole('option', { name: /Lyra/ }).click()
  await expect(page).toHaveURL(/agent=%40lyra/)
  await expect(rows).toHaveText([/^SucceededDirect messages/, /^Failed/])
  await page.getByRole('combobox', { name: 'Quest title or code' }).fill(quest.code)
  await page.getByRole('option', { name: quest.code }).click()
  await expect(rows).toHaveText([/^Failed/])
})

test('on a phone in Chinese, an agent that dies does not read as idle', async () => {
  const { member, agent, run } = await runAtWork('Rigel')
  const text = `${'长'.repeat(300)}${'x'.repeat(600)}`
  await agent.do('runReport', { id: run.id, entries: [{ kind: 'TOOL_CALL', title: '读取', text }] })
  const page = await open(member, '/roster?view=agents&q=Rigel', { ...PHONE, locale: 'zh-CN' })
  await expect(page.getByRole('row', { name: /Rigel/ })).toContainText('工作中')

  await guild.advance(2 * MINUTE)
  await page.getByRole('link', { name: '无响应', exact: true }).click()
  await expect(page.locator('main')).toContainText('监听程序不再汇报')
  await expect(page.getByText('费用未知')).toBeVisible()
  await expect(region(page, '运行记录')).toContainText('调用工具')
  await expectAccessible(page)
})
