import express, { type Express, type Router } from 'express'
import { vi } from 'vitest'
import { SocketServer } from '../../../src/api/socket-server.js'
import type { TestGuild } from '../../support/guild.js'

/** A page's own files, which no other program asks for. */
const PAGE_FILES = /^\/graphiql\//

export function routesOf(router: Router): string[] {
  return router.stack.flatMap(({ route, handle }) => {
    if (!route) return 'stack' in handle ? routesOf(handle as Router) : []
    const paths = [route.path].flat().filter((path) => typeof path === 'string')
    return paths
      .filter((path) => !PAGE_FILES.test(path))
      .map((path) => path.replaceAll(/:\w+/g, ':id'))
      .flatMap((path) =>
        route.stack.map(({ method }) => `${method?.toUpperCase() ?? 'ANY'} ${path}`),
      )
  })
}

/** /graphql is served ahead of Express, so it is asked. */
async function graphqlRoutes({ url }: TestGuild): Promise<string[]> {
  const query = '{__typename}'
  const headers = { 'content-type': 'application/json' }
  const answers = {
    GET: await fetch(`${url}/graphql?${new URLSearchParams({ query }).toString()}`, { headers }),
    POST: await fetch(`${url}/graphql`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ query }),
    }),
  }
  const served = Object.entries(answers).filter(([, { ok }]) => ok)
  return served.map(([method]) => `${method} /graphql`)
}

/** Starts a guild, and returns the routes that it sets up. */
export async function startForRoutes(guild: TestGuild): Promise<string[]> {
  const apps = vi.spyOn(express.application, 'init')
  const sockets = vi.spyOn(SocketServer.prototype, 'route')
  try {
    await guild.start()
    return [
      ...apps.mock.contexts.flatMap((app) => routesOf((app as Express).router)),
      ...sockets.mock.calls.flatMap(([{ paths }]) => paths.map((path) => `WebSocket ${path}`)),
      ...(await graphqlRoutes(guild)),
    ]
  } finally {
    apps.mockRestore()
    sockets.mockRestore()
  }
}
