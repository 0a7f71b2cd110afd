const ms = (time) => (time === undefined ? '' : Math.max(time, 0).toFixed(time < 2 ? 2 : 1))
const times = (ratio) => (ratio >= 1 ? `${ratio.toFixed(ratio < 20 ? 1 : 0)}× less` : `${(1 / ratio).toFixed(1)}× more`)

/** Benchmark rows as a table of text, the heading first. */
export function tableOf(rows) {
  const body = rows.map(({ work, ours, peer, peerName = '', target }) => {
    // An added time of zero or less is noise, and gives no ratio.
    const ratio = peer?.median > 0 && ours.median > 0 && peer.median / ours.median
    const verdict = target && ratio ? `${times(target)}: ${ratio >= target ? 'met' : 'missed'}` : ''
    return [work, ms(ours.median), ms(ours.slow), peerName, ms(peer?.median), ratio ? times(ratio) : '', verdict]
  })
  return [['Work', 'Ours, ms', 'Slow', 'Peer', 'Peer, ms', 'Ratio', 'Target'], ...body]
}
