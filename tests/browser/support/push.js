// A stand-in on loopback for a browser's push service. No test lets a browser reach a real one.

import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { on, once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

export class PushService {
  #server = createServer();
  #posts = on(this.#server, "request");
  #keys = createECDH("prime256v1");
  #auth = randomBytes(16);

  async start() {
    this.#keys.generateKeys();
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  /** Makes this browser subscribe here, and passes on a push as its own service would. */
  async serve(context) {
    await context.grantPermissions(["notifications"]);
    const keys = {
      p256dh: this.#keys.getPublicKey("base64url"),
      auth: this.#auth.toString("base64url"),
    };
    await context.addInitScript(
      (subscription) => {
        PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
        PushManager.prototype.getSubscription = async () => null;
      },
      { endpoint: `${this.origin}/push`, keys },
    );
  }

  /** Waits for the next post, and gives it to the page's service worker. */
  async deliverNext(page) {
    const [request, response] = (await this.#posts.next()).value;
    const data = this.#decrypt(await buffer(request));
    response.writeHead(201).end();
    const devtools = await page.context().newCDPSession(page);
    const updated = once(devtools, "ServiceWorker.workerRegistrationUpdated");
    await devtools.send("ServiceWorker.enable");
    const [{ registrationId, scopeURL }] = (await updated)[0].registrations;
    const { origin } = new URL(scopeURL);
    await devtools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
  }

  /** RFC 8291. */
  #decrypt(body) {
    const derive = (secret, salt, info, length) =>
      Buffer.from(hkdfSync("sha256", secret, salt, info, length));
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.#keys.getPublicKey(), sender]);
    const shared = derive(this.#keys.computeSecret(sender), this.#auth, info, 32);
    const key = derive(shared, salt, "Content-Encoding: aes128gcm\0", 16);
    const nonce = derive(shared, salt, "Content-Encoding: nonce\0", 12);
    const cipher = createDecipheriv("aes-128-gcm", key, nonce).setAuthTag(sealed.subarray(-16));
    const record = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return record.subarray(0, record.lastIndexOf(2)).toString();
  }

  close() {
    this.#server.closeAllConnections();
    this.#server.close();
  }
}
