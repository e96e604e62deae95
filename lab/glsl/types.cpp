#include "types.h"

#include <regex>

Shape shapeOf(const std::string &type) {
    static const std::regex vector("[iub]?vec([234])"), matrix("mat([234])(?:x([234]))?");
    if (type == "float" || type == "int" || type == "uint" || type == "bool") return {1, 1};
    std::smatch found;
    if (std::regex_match(type, found, vector)) return {std::stoi(found[1]), 1};
    if (std::regex_match(type, found, matrix))
        return {std::stoi(found[found[2].matched ? 2 : 1]), std::stoi(found[1])};
    return {};
}

std::string partOf(const std::string &type, size_t components) {
    if (shapeOf(type).columns > 1) return "vec" + std::to_string(shapeOf(type).rows);
    if (shapeOf(type).rows < 2) return "";
    const std::map<char, const char *> scalars = {
        {'v', "float"}, {'i', "int"}, {'u', "uint"}, {'b', "bool"}};
    return components == 1 ? scalars.at(type[0])
                           : type.substr(0, type.size() - 1) + std::to_string(components);
}

const std::vector<Declaration> &builtInDeclarations() {
    static const std::vector<Declaration> all = topLevelOf(Code(R"(
vec4 gl_Position, gl_FrontColor, gl_BackColor, gl_FrontSecondaryColor, gl_TexCoord[], gl_ClipVertex;
vec4 gl_FragColor, gl_FragData[], gl_Vertex, gl_Color, gl_MultiTexCoord0, gl_FragCoord;
vec3 gl_Normal; float gl_PointSize, gl_FogFragCoord, gl_FragDepth; bool gl_FrontFacing;
struct gl_MaterialParameters { vec4 emission, ambient, diffuse, specular; float shininess; };
struct gl_LightSourceParameters { vec4 ambient, diffuse, specular, position; };
)"));
    return all;
}
