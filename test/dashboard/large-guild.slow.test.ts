import { beforeAll, test } from 'vitest'
import { expect, loaded, useBrowser } from '../support/browser.js'
import { useGuild } from '../support/guild.js'
import { publish } from '../support/quests.js'

const guild = useGuild()
const open = useBrowser(guild)

let member

beforeAll(async () => {
  member = await guild.member()
  await guild.sql(
    `WITH made AS (
       INSERT INTO parties (id, name, leader_id, created_at)
       SELECT gen_random_uuid(), n::text, $1, now() FROM generate_series(1, 100000) n
       RETURNING id, name::int AS n
     )
     INSERT INTO quests (id, code, title, status, publisher_id, party_id, search_terms, created_at)
     SELECT gen_random_uuid(), 'QUEST-2000-' || n, 'Filler ' || n,
       (ARRAY['OPEN', 'FORMING_PARTY', 'IN_PROGRESS', 'REVIEW'])[1 + n % 4]::quest_status,
       $1, id, ARRAY['filler'], now()
     FROM made`,
    [member.id],
  )
  await guild.sql('ANALYZE')
  await publish(member, ['guide'], { title: 'The needle' })
})

/** Runs in each document. The browser forgets an answer once its page has been left. */
function keepAnswers() {
  const send = globalThis.fetch
  globalThis.answers = []
  globalThis.fetch = async (...request) => {
    const response = await send(...request)
    if (response.url.endsWith('/graphql')) globalThis.answers.push(await response.clone().text())
    return response
  }
}

/** How many of the quests this document's requests have brought. */
async function questsLoaded(page) {
  const answers = await page.evaluate(() => globalThis.answers)
  return new Set(answers.join().match(/QUEST-2000-\d+/g)).size
}

test('among 100,000 quests, a page loads only those that it shows', async () => {
  const page = await open(member, '/account')
  await loaded(page)
  await page.addInitScript(keepAnswers)

  for (const path of ['/', '/quests', '/quests?status=open', '/quests?q=filler', '/parties']) {
    await page.goto(path)
    await expect(page.locator('main a[href*="QUEST-2000-"]').first()).toBeVisible()
    await loaded(page)
    const links = await page.locator('main a').evaluateAll((all) => all.map((link) => link.href))
    const shown = new Set(links.join().match(/QUEST-2000-\d+/g)).size
    expect(shown, path).toBeLessThanOrEqual(100)
    // The count of what needs the person reads its own few on every page.
    const count = await questsLoaded(page)
    expect(count, path).toBeLessThanOrEqual(shown + 11)
    expect(count, path).toBeGreaterThanOrEqual(shown)
  }

  await page.goto('/quests?status=open')
  const first = page.locator('main a[href*="QUEST-2000-"]').first()
  const before = await first.getAttribute('href')
  await page.getByRole('link', { name: 'Next page' }).click()
  await expect(first).not.toHaveAttribute('href', before)

  await page.goto('/quests?q=needle')
  await expect(page.getByText('The needle')).toBeVisible()
})
