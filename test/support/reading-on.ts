const CUT = /… \[cut: \d+ more [\w ]+\. Call again with part: (\S+)\]$/

/** Follows every cut in a tool's reply, as a model would. `ask` gives the parsed reply for a part. */
export async function readToTheEnd(ask) {
  async function whole(value) {
    if (typeof value === 'string') {
      const [mark, part] = CUT.exec(value) ?? []
      return mark ? value.slice(0, -mark.length) + (await whole(await ask(part))) : value
    }
    if (typeof value !== 'object' || value === null) return value
    const entries = []
    for (const [name, each] of Object.entries(value)) {
      const cut = Array.isArray(value) && typeof each === 'string' ? CUT.exec(each) : null
      if (cut?.index === 0) {
        return [...entries.map(([, entry]) => entry), ...(await whole(await ask(cut[1])))]
      }
      entries.push([name, await whole(each)])
    }
    return Array.isArray(value) ? entries.map(([, entry]) => entry) : Object.fromEntries(entries)
  }
  return whole(await ask())
}
