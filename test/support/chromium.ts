import { chromium } from '@playwright/test'
import { findBrowser } from './find-browser.js'

export const PATIENCE_MS = 30_000

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // The tabs of a context share one process, which then compiles the dashboard only once.
  '--process-per-site',
  // A test's page is too short-lived to repay the work of V8's optimizing compilers.
  '--js-flags=--max-opt=1 --no-flush-bytecode',
]

/** One Chromium serves all the files that a worker runs, and ends with the worker. */
let launched

/** A context is like a browser of its own: it shares no storage with any other. */
export async function newContext(url, options) {
  launched ??= chromium.launch({
    executablePath: findBrowser(),
    args: FLAGS,
  })
  const browser = await launched
  const context = await browser.newContext({
    baseURL: url,
    locale: 'en-GB',
    timezoneId: 'Asia/Shanghai',
    viewport: { width: 1280, height: 800 },
    ...options,
  })
  context.setDefaultTimeout(PATIENCE_MS)
  return context
}

/**
 * Contexts that are emptied after a test and lent to the next, since the dashboard takes twice as
 * long to open in a new one. Each keeps a first tab open, so that its process stays alive.
 */
export class ContextPool {
  #idle = []

  async take(url) {
    const index = this.#idle.findIndex((context) => context.pages()[0].url() === `${url}/healthz`)
    if (index >= 0) return this.#idle.splice(index, 1)[0]
    const context = await newContext(url)
    const firstTab = await context.newPage()
    await firstTab.goto('/healthz')
    return context
  }

  async giveBack(context) {
    const [firstTab, ...others] = context.pages()
    await Promise.all(others.map((tab) => tab.close()))
    await context.setOffline(false)
    await firstTab.evaluate(() => localStorage.clear())
    this.#idle.push(context)
  }

  async close() {
    await Promise.all(this.#idle.splice(0).map((context) => context.close()))
  }
}
