export default async function tearDown() {
  await Promise.all(globalThis.services.map((service) => service.remove()));
}
