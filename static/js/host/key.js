// The key of an entry link or a host link. It is in the fragment, which no server or proxy is sent.

export function keyInAddress() {
  // A link picks up the punctuation of the sentence around it.
  return location.hash.match(/^#key=(\w+)/)?.[1];
}
