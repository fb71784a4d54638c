import { AxeBuilder } from '@axe-core/playwright'
import { chromium, expect as playwrightExpect } from '@playwright/test'
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest'
import { findBrowser } from './find-browser.js'

const PATIENCE_MS = 30_000

/** Its matchers wait for the page, so a test needs no sleep. */
export const expect = playwrightExpect.configure({ timeout: PATIENCE_MS })

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true }

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

/** Fails the test on an uncaught error, a breach of the security policy, or a request to another host. */
function watchForFaults(context, origin) {
  const faults = []
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)))
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text())
  })
  context.on('request', (request) => {
    if (!request.url().startsWith(origin)) faults.push(`It asked for ${request.url()}`)
  })
  return faults
}

/** Chromium, for the tests of the enclosing file. Without one they are skipped. */
export function useBrowser(guild) {
  const executablePath = findBrowser()
  let browser
  beforeAll(async () => {
    if (executablePath) browser = await chromium.launch({ executablePath, args: QUIET })
  })
  beforeEach(({ skip }) => skip(!browser, 'no Chromium was found'))
  afterAll(() => browser?.close())

  /** A browser of its own until the end of the test, signed in as the visitor if they have a token. */
  return async function open(visitor, path = '/', options = {}) {
    const { url } = visitor?.guild ?? guild
    const context = await browser.newContext({
      baseURL: url,
      locale: 'en-GB',
      timezoneId: 'Asia/Shanghai',
      viewport: { width: 1280, height: 800 },
      ...options,
    })
    context.setDefaultTimeout(PATIENCE_MS)
    const faults = watchForFaults(context, url)
    onTestFinished(async () => {
      await context.close()
      expect(faults).toEqual([])
    })
    const page = await context.newPage()
    await page.goto(visitor?.token ? `${path}#token=${visitor.token}` : path)
    return page
  }
}

/** Waits until the page has a heading, and nothing on it is still loading. */
export async function loaded(page) {
  await expect(page.locator('h1').first()).toBeVisible()
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
}

/** axe finds no serious fault, and the page does not scroll sideways. */
export async function expectAccessible(page) {
  await loaded(page)
  const { violations } = await new AxeBuilder({ page }).analyze()
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(serious.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([])
  const overflow = await page
    .locator('main')
    .evaluate((main) => main.scrollWidth - main.clientWidth)
  expect(overflow, page.url()).toBe(0)
}
