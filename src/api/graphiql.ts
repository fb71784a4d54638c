import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, extname, join } from 'node:path'
import express from 'express'
import { packageFile } from '../platform/package-files.js'

/**
 * Inline styles and data URLs are allowed, because the editor sets the former and its stylesheet
 * embeds fonts and icons.
 */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  'img-src data:',
  'font-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

type LoadAsset = () => Promise<string>
type Bundle = typeof import('@graphql-yoga/render-graphiql/graphiql')

/** GraphiQL comes prebuilt, as 9 MB of strings, so it is loaded only once someone opens it. */
function bundled(part: keyof Bundle): LoadAsset {
  return async () => (await import('@graphql-yoga/render-graphiql/graphiql'))[part]
}

function file(path: string): LoadAsset {
  return () => readFile(path, 'utf8')
}

function socketClientPath(): string {
  const manifest = createRequire(import.meta.url).resolve('graphql-ws/package.json')
  return join(dirname(manifest), 'umd', 'graphql-ws.min.js')
}

/** Serves GraphiQL at /graphiql, with nothing from any other host. */
export function graphiqlRouter(): express.Router {
  const resources: Record<string, LoadAsset> = {
    '/graphiql': file(packageFile('assets/graphiql/index.html')),
    '/graphiql/main.js': file(packageFile('assets/graphiql/main.js')),
    '/graphiql/graphql-ws.js': file(socketClientPath()),
    '/graphiql/graphiql.js': bundled('js'),
    '/graphiql/graphiql.css': bundled('css'),
    '/graphiql/editor.worker.js': bundled('editorWorkerService'),
    '/graphiql/json.worker.js': bundled('jsonWorker'),
    '/graphiql/graphql.worker.js': bundled('graphqlWorker'),
  }

  const router = express.Router()
  for (const [path, load] of Object.entries(resources)) {
    router.get(path, async (_request, response) => {
      const body = await load()
      response.set({
        'content-security-policy': CONTENT_SECURITY_POLICY,
        'x-content-type-options': 'nosniff',
        'cache-control': 'no-cache',
      })
      response.type(extname(path) || 'html').send(body)
    })
  }
  return router
}
