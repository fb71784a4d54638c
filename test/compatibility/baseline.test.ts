import { expect, test } from 'vitest'
import { packageVersion } from '../../src/platform/package-files.js'
import { releases } from './releases.js'
import { breachesOf, describeSurfaces } from './surfaces/index.js'

test("the package's version is recorded", () => {
  const versions = releases().map(({ version }) => version)
  expect(versions, 'Run `npm run release:record`').toContain(packageVersion())
})

test('what a release offered is removed, narrowed or changed only as the changelog lists', async () => {
  const surfaces = Object.entries(await describeSurfaces())
  for (const release of releases()) {
    for (const [file, today] of surfaces.filter(([name]) => release.offered(name))) {
      const breaches = breachesOf(file, release.read(file), today)
      expect.soft(release.unlisted(file, breaches), release.version).toEqual([])
    }
  }
})
